import { dirname } from "node:path";
import { type Build, build } from "../build/build.ts";
import type { Solver } from "../workspace/solvers.ts";
import type { Settings } from "../workspace/suite.ts";
import type { Launch } from "./process.ts";
import { commandLine, homeRuntime, type Runtime } from "./runtime.ts";

/** A program that is ready to run. */
export interface Program extends Launch {
  /** What it was built into; an executable has no build. */
  readonly build?: Build;
}

/**
 * Builds `solver`, to run with the flags, arguments and stack of its target. Given a `runtime`, it
 * is the submission itself that runs there. It may throw a `CompileError`.
 */
export async function prepareSolver(
  { name, path }: Pick<Solver, "name" | "path">,
  settings: Pick<Settings, "target" | "memoryLimit">,
  runtime?: Runtime,
): Promise<Program> {
  const made = await build({
    entry: path,
    submission: runtime && { name, target: settings.target },
  });
  return programOf(made, settings, runtime);
}

/** The program that runs a build in its own folder, where, as on a judge, it finds no other file. */
export function programOf(
  build: Build,
  settings: Pick<Settings, "target" | "memoryLimit">,
  runtime: Runtime = homeRuntime(),
): Program {
  return { argv: commandLine(runtime, build.file, settings), cwd: dirname(build.file), build };
}
