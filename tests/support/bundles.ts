// Builds in the test's own process, which is many times cheaper than a command for each.

import { compile } from "../../scripts/build/compile.ts";
import type { Recipe } from "../../scripts/build/recipe.ts";
import { TARGETS } from "../../scripts/build/targets.ts";
import type { TargetName } from "../../scripts/workspace/problem.ts";
import { type Files, finish, Folder } from "./commands.ts";
import { judgeRuntimes } from "./runtimes.ts";

export interface TestRuntime {
  name: string;
  path: string;
  /** The judge that it runs bundles for. Without one, it runs the build for home. */
  target?: TargetName;
}

/** Home, then each judge's runtime that the environment names. AtCoder's is always there. */
export const RUNTIMES = [
  { name: "home", path: Deno.execPath() },
  ...Object.entries({ ...judgeRuntimes, atcoder: judgeRuntimes.atcoder ?? Deno.execPath() })
    .map(([target, path]) => ({ name: target, path, target })),
  { name: "Node 12", path: Deno.env.get("CPKIT_NODE12"), target: "node" },
].filter(({ path }) => path) as TestRuntime[];

/** Registers a test in a file that builds. esbuild stays running from one test to the next. */
export function inProcess(name: string, test: () => Promise<void>) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, test);
}

/** Runs `code` as a judge does: as Main.js, with nothing beside it but `files`. */
export async function runScript(code: string, runtime: TestRuntime, stdin = "", files: Files = {}) {
  using folder = new Folder({ ...files, "Main.js": code });
  const isDeno = TARGETS[runtime.target ?? "atcoder"].runtime === "deno";
  const child = new Deno.Command(runtime.path, {
    args: [...isDeno ? ["run", "-Aq"] : [], "Main.js"],
    cwd: folder.root,
    env: { NO_COLOR: "1" },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  return await finish(child, stdin);
}

/** Builds `recipe` for `runtime`, and runs it there. */
export async function printedBy(recipe: Recipe, runtime: TestRuntime, stdin = "", files?: Files) {
  const submission = runtime.target && { name: "a", target: runtime.target };
  return await runScript((await compile({ ...recipe, submission })).code, runtime, stdin, files);
}
