import { TARGETS } from "../build/targets.ts";
import { capture } from "../cli/capture.ts";
import { UserError } from "../cli/user_error.ts";
import type { TargetName } from "../workspace/problem.ts";
import { userPath } from "../workspace/roots.ts";

/** A program that runs JavaScript. */
export interface Runtime {
  readonly kind: "deno" | "node" | "bun";
  readonly path: string;
  readonly version: string;
}

/** A target's runtime is not on PATH. */
export class MissingRuntime extends UserError {}

/** The Deno that runs this command. */
export function homeRuntime(): Runtime {
  return { kind: "deno", path: Deno.execPath(), version: Deno.version.deno };
}

/** The runtime for `target`: the program that `--runtime` gives, else the one on PATH. */
export async function findRuntime(target: TargetName, given?: string): Promise<Runtime> {
  const { runtime: kind, install } = TARGETS[target];
  const path = given === undefined ? kind : /[\\/]/.test(given) ? userPath(given) : given;
  const answer = await capture(path, ["--version"]).catch(() => undefined);
  const [, prefix, version] = /^(deno |v|)(\d+\.\d+\.\d+)/.exec(answer?.stdout ?? "") ?? [];
  if (prefix === { deno: "deno ", node: "v", bun: "" }[kind]) return { kind, path, version };
  if (given === undefined && kind === "deno") return homeRuntime();
  const cause = answer
    ? `${path} --version does not answer as ${kind} does`
    : given === undefined
    ? `${kind} is not on PATH`
    : `${given} cannot be run`;
  const Fault = given === undefined ? MissingRuntime : UserError;
  throw new Fault(
    `Cannot run for ${target}: ${cause}. Install it with \`${install}\`, or name it with --runtime`,
  );
}

/** A line to show if `runtime` is not the version that the judge has. */
export function versionNote({ kind, version }: Runtime, target: TargetName): string | undefined {
  const judge = TARGETS[target].version;
  if (version !== judge) return `Running on ${kind} ${version}, but ${target} has ${judge}`;
}

/** The command line with which the judge of `target` runs `file`. */
export function commandLine(
  { kind, path }: Runtime,
  file: string,
  { target, memoryLimit }: { target: TargetName; memoryLimit: number },
): string[] {
  const { args, deepStack } = TARGETS[target];
  // V8's limit is safe to raise only with the system's, which takes a POSIX shell.
  const deep = deepStack && Deno.build.os === "linux";
  const stackKib = Math.min(Math.ceil(memoryLimit * 1024), 2 ** 20);
  const stack = deep ? [`--stack-size=${stackKib}`] : [];
  const flags = {
    deno: [
      ...["run", "--allow-all", "--quiet", "--no-prompt", "--no-config", "--no-code-cache"],
      ...stack.map((flag) => `--v8-flags=${flag}`),
    ],
    node: stack,
    bun: [],
  }[kind];
  const argv = [path, ...flags, file, ...args];
  // The margin is for native frames. An unprivileged user may be held to the hard limit.
  const raise = `ulimit -s ${stackKib + 8192} 2>/dev/null || ulimit -s "$(ulimit -H -s)"`;
  return deep ? ["/bin/sh", "-c", `${raise}; exec "$@"`, "sh", ...argv] : argv;
}
