// The generator and the naive solver: programs that serve the test, and are not what it judges.

import { failureOf } from "../judging/judge.ts";
import type { Execution } from "../judging/process.ts";
import { prepareSolver, type Program } from "../judging/program.ts";
import { executable, isModule, refereeLimits } from "../judging/referee.ts";
import { readableTrace } from "../build/trace.ts";
import type { Ruling } from "../judging/verdict.ts";
import type { Settings } from "../workspace/suite.ts";

/** What a helper is called in messages. */
export type Role = "generator" | "naive solver";

/** The solver's settings, with the more generous limits that a checker gets. */
export function helperSettings(settings: Settings): Settings {
  return { ...settings, ...refereeLimits(settings) };
}

/** Readies the script or the executable at `path` to run as a process. */
export async function prepareHelper(
  role: Role,
  path: string,
  settings: Settings,
): Promise<Program> {
  if (isModule(path)) return await prepareSolver({ name: role, path }, { settings });
  return executable(role, path);
}

/** The verdict and the trace of a helper's run, or undefined if it ended well. */
export function helperFailure(
  role: Role,
  program: Program,
  run: Execution,
  settings: Settings,
): Ruling & { stderr: string } | undefined {
  const failure = failureOf(role, run, settings);
  return failure && {
    ...failure,
    stderr: readableTrace(program, run.stderr),
  };
}
