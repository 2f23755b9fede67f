import type { TargetName } from "../workspace/problem.ts";
import type { Recipe } from "./recipe.ts";

/** What is known of a judge. */
export interface Target {
  /** The program that runs a submission, and the judge's version of it. */
  readonly runtime: "deno" | "node" | "bun";
  readonly version: string;
  /** How to get that version. */
  readonly install: string;
  /** What to choose in the judge's menu of languages. */
  readonly language: string;
  /** The arguments that a submission gets. */
  readonly args: readonly string[];
  /** Whether the stack may grow as large as the memory limit. */
  readonly deepStack: boolean;
  /** The size of V8's heap in MiB, where it is less than the memory limit. */
  readonly heapMib?: number;
  /** The newest syntax that the runtime parses, as esbuild names it. */
  readonly syntax: string;
  /** Whether the runtime may be too old for `#method()`. */
  readonly lacksPrivateMethods?: boolean;
  /** TypeScript's libraries for the runtime, where its language is older than Deno's. */
  readonly lib?: readonly string[];
  /** The largest source, in bytes. */
  readonly sizeLimit: number;
  /** Whether the judge runs Windows. */
  readonly windows?: boolean;
  /** What the judge's rules ask of a submission that holds the kit's code. */
  readonly rules?: "atcoder" | "codeforces";
}

const KIB = 1024;
const ATCODER_ARGS = ["ONLINE_JUDGE", "ATCODER"];

/** The judges, by the names that `--target` takes. */
export const TARGETS: Readonly<Record<TargetName, Target>> = {
  "atcoder": {
    runtime: "deno",
    version: "2.4.5",
    install: "conda install -c conda-forge deno=2.4.5",
    language: "JavaScript (Deno 2.4.5)",
    args: ATCODER_ARGS,
    deepStack: true,
    syntax: "es2024",
    sizeLimit: 512 * KIB,
    rules: "atcoder",
  },
  "atcoder-node": {
    runtime: "node",
    version: "22.19.0",
    install: "nvm install 22.19.0",
    language: "JavaScript (Node.js 22.19.0)",
    args: ATCODER_ARGS,
    deepStack: true,
    syntax: "node22.19",
    sizeLimit: 512 * KIB,
    rules: "atcoder",
  },
  "atcoder-bun": {
    runtime: "bun",
    version: "1.2.21",
    install: "npm install -g bun@1.2.21",
    language: "JavaScript (Bun 1.2.21)",
    args: [],
    deepStack: false,
    syntax: "es2024",
    sizeLimit: 512 * KIB,
    rules: "atcoder",
  },
  "codeforces": {
    runtime: "node",
    version: "15.8.0",
    install: "nvm install 15.8.0",
    language: "Node.js 15.8.0",
    args: [],
    deepStack: false,
    syntax: "node15.8",
    lib: ["es2021"],
    // The judge says "64 KB"; this is the smaller reading.
    sizeLimit: 64_000,
    windows: true,
    rules: "codeforces",
  },
  "library-checker": {
    runtime: "deno",
    version: "2.7.14",
    install: "npm install -g deno@2.7.14",
    language: "TypeScript (Deno)",
    args: [],
    deepStack: false,
    heapMib: 536,
    syntax: "es2024",
    sizeLimit: 1024 * KIB,
  },
  // Any other judge. Kattis has Node 18 and Luogu 22, and older ones exist.
  "node": {
    runtime: "node",
    version: "22.19.0",
    install: "nvm install 22.19.0",
    language: "JavaScript (Node.js)",
    args: [],
    deepStack: false,
    syntax: "node12",
    lacksPrivateMethods: true,
    lib: ["es2022", "es2023.array"],
    sizeLimit: Infinity,
  },
};

/** The judge that `recipe` is built for. At home the language is that of AtCoder's Deno. */
export function targetOf({ submission }: Recipe): Target {
  return TARGETS[submission?.target ?? "atcoder"];
}
