import { TARGETS } from "../build/targets.ts";
import { capture } from "../cli/capture.ts";
import { UserError } from "../cli/user_error.ts";
import type { TargetName } from "../workspace/problem.ts";
import { userPath } from "../workspace/roots.ts";
import { grantedKib, withStack } from "./stack.ts";

/** A program that runs JavaScript. */
export interface Runtime {
  readonly kind: "deno" | "node" | "bun";
  readonly path: string;
  readonly version: string;
}

/** The Deno that runs this command. */
export function homeRuntime(): Runtime {
  return { kind: "deno", path: Deno.execPath(), version: Deno.version.deno };
}

/** The runtime for `target`: the program that `--runtime` gives, else the one on PATH, else Deno. */
export async function findRuntime(target: TargetName, given?: string): Promise<Runtime> {
  const kind = TARGETS[target].runtime;
  const path = given === undefined ? kind : /[\\/]/.test(given) ? userPath(given) : given;
  const answer = await capture(path, ["--version"]).catch(() => undefined);
  const [, prefix, version] = /^(deno |v|)(\d+\.\d+\.\d+)/.exec(answer?.stdout ?? "") ?? [];
  if (prefix === { deno: "deno ", node: "v", bun: "" }[kind]) return { kind, path, version };
  if (given === undefined) return homeRuntime();
  const cause = answer
    ? `${path} --version does not answer as ${kind} does`
    : `${given} cannot be run`;
  throw new UserError(cannotRun(target, cause));
}

/** The message for a runtime of `target` that is not to be had, with how to get it. */
export function cannotRun(target: TargetName, cause: string): string {
  const cure = `Install it with \`${TARGETS[target].install}\`, or name it with --runtime`;
  return `Cannot run for ${target}: ${cause}. ${cure}`;
}

/** What a judge sets for a program, beyond its runtime's defaults. */
export interface Conditions {
  readonly args?: readonly string[];
  readonly stackKib?: number;
  readonly heapMib?: number;
  /** A script to run first. */
  readonly preload?: string;
}

/** The command line that runs `file` under `conditions`. */
export function commandLine(
  { kind, path }: Runtime,
  file: string,
  { args = [], stackKib, heapMib, preload }: Conditions = {},
): string[] {
  // V8's limit is safe to raise only as far as the system's.
  const granted = stackKib && grantedKib(stackKib);
  const v8 = [
    ...granted ? [`--stack-size=${granted}`] : [],
    ...heapMib ? [`--max-heap-size=${heapMib}`] : [],
  ];
  const flags = {
    deno: [
      ...["run", "--allow-all", "--quiet", "--no-prompt", "--no-config", "--no-code-cache"],
      ...v8.length ? [`--v8-flags=${v8.join()}`] : [],
    ],
    node: v8,
    bun: [],
  }[kind];
  const first = preload ? [kind === "node" ? "--require" : "--preload", preload] : [];
  const argv = [path, ...flags, ...first, file, ...args];
  return stackKib ? withStack(argv, stackKib) : argv;
}
