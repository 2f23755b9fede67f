// The generator and the naive solver: programs that serve the test, and are not what it judges.

import { readableTrace } from "../build/trace.ts";
import { failureOf } from "../judging/judge.ts";
import type { Execution } from "../judging/process.ts";
import type { Program, Stage } from "../judging/program.ts";
import { refereeLimits } from "../judging/referee.ts";
import type { Party, Ruling } from "../judging/verdict.ts";
import type { Settings } from "../workspace/suite.ts";

/** The solver's settings, with the more generous limits that a checker gets. */
export function helperSettings(settings: Settings): Settings {
  return { ...settings, ...refereeLimits(settings) };
}

/** Where the naive solver runs: at home, whatever the solver's judge lacks. */
export function naiveStage(settings: Settings): Stage {
  return { settings: helperSettings(settings), lenient: true };
}

/** The ruling on a helper's run and its trace, or undefined if it ended well. */
export function helperFailure(
  helper: Party,
  program: Program,
  run: Execution,
  settings: Settings,
): Ruling & { stderr: string } | undefined {
  const failure = failureOf(helper, run, settings);
  return failure && { ...failure, stderr: readableTrace(program, run.stderr) };
}
