import { dirname } from "node:path";
import { type Build, build } from "../build/build.ts";
import type { Recipe } from "../build/recipe.ts";
import { TARGETS } from "../build/targets.ts";
import type { Solver } from "../workspace/solvers.ts";
import type { Settings } from "../workspace/suite.ts";
import type { Launch } from "./process.ts";
import { commandLine, type Conditions, homeRuntime, type Runtime } from "./runtime.ts";

/** A program that is ready to run. */
export interface Program extends Launch {
  /** What it was built into; an executable has no build. */
  readonly build?: Build;
}

/** Where a solver runs: under the settings of its judge, and on `runtime` or else at home. */
export interface Stage {
  readonly settings: Pick<Settings, "target" | "memoryLimit">;
  readonly runtime?: Runtime;
}

/**
 * Builds `solver` for `stage`. For a runtime it is built as its submission is, except that `debug()`
 * prints. It may throw a `CompileError`.
 */
export async function prepareSolver(
  { name, path }: Pick<Solver, "name" | "path">,
  stage: Stage,
  options: Pick<Recipe, "terse"> = {},
): Promise<Program> {
  const forJudge = stage.runtime && { submission: { name, target: stage.settings.target } };
  return programOf(await build({ entry: path, ...forJudge, ...options }), stage);
}

/** The program that runs a build with the arguments, stack and heap that its judge gives. */
export function programOf(build: Build, { settings, runtime = homeRuntime() }: Stage): Program {
  const { args, deepStack } = TARGETS[settings.target];
  const stackKib = deepStack
    ? Math.min(Math.ceil(settings.memoryLimit * 1024), 2 ** 20)
    : undefined;
  return launch(build, runtime, { args, stackKib });
}

/** The program that runs a build which no judge will: a checker, say. */
export function helperProgram(build: Build): Program {
  return launch(build, homeRuntime());
}

// In its own folder a build finds no other file, as on a judge.
function launch(build: Build, runtime: Runtime, conditions?: Conditions): Program {
  return { argv: commandLine(runtime, build.file, conditions), cwd: dirname(build.file), build };
}
