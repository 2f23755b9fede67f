import { dirname } from "node:path";
import { type Build, build } from "../build/build.ts";
import type { Recipe } from "../build/recipe.ts";
import { standIn } from "../build/stand_in.ts";
import { TARGETS } from "../build/targets.ts";
import { isScript, type Solver } from "../workspace/solvers.ts";
import type { Settings } from "../workspace/suite.ts";
import type { Launch } from "./process.ts";
import { commandLine, type Conditions, homeRuntime, type Runtime } from "./runtime.ts";
import { deepStackKib, withStack } from "./stack.ts";

/** A program that is ready to run. */
export interface Program extends Launch {
  /** What it was built into; an executable has no build. */
  readonly build?: Build;
}

/** Where a solver runs: under the settings of its judge, and on `runtime` or else at home. */
export interface Stage {
  readonly settings: Pick<Settings, "target" | "memoryLimit">;
  readonly runtime?: Runtime;
  /** Whether it is the bundle itself that runs on `runtime`, so that `debug()` prints nothing. */
  readonly asBundle?: boolean;
  /** Leaves the runtime its heap and its features, for a solver that will not be submitted. */
  readonly lenient?: boolean;
}

/**
 * Builds `solver`; for a runtime, as its submission is built. It may throw a `CompileError`. An
 * executable runs as it is, with the deep stack that judges give to compiled programs.
 */
export async function prepareSolver(
  { name, path }: Pick<Solver, "name" | "path">,
  stage: Stage,
  options: Pick<Recipe, "terse"> = {},
): Promise<Program> {
  if (!isScript(path)) return { argv: withStack([path], deepStackKib(stage.settings)) };
  const forJudge = stage.runtime &&
    { submission: { name, target: stage.settings.target }, debug: !stage.asBundle };
  return programOf(await build({ entry: path, ...forJudge, ...options }), stage);
}

/**
 * The program that runs a build with the arguments, stack and heap that its judge gives, and
 * without what that judge's runtime lacks.
 */
export function programOf(build: Build, stage: Stage): Program {
  const { settings, runtime = homeRuntime(), lenient } = stage;
  const { args, deepStack, heapMib } = TARGETS[settings.target];
  const stackKib = deepStack ? deepStackKib(settings) : undefined;
  const bounds = lenient ? {} : { heapMib, preload: standIn(settings.target, runtime) };
  return launch(build, runtime, { args, stackKib, ...bounds });
}

/** The program that runs a build which no judge will: a checker, say. */
export function helperProgram(build: Build): Program {
  return launch(build, homeRuntime());
}

// In its own folder a build finds no other file, as on a judge.
function launch(build: Build, runtime: Runtime, conditions?: Conditions): Program {
  return { argv: commandLine(runtime, build.file, conditions), cwd: dirname(build.file), build };
}
