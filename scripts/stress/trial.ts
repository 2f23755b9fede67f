import { type Judge, judgeCase, prepareJudge } from "../judging/judge.ts";
import { execute } from "../judging/process.ts";
import { prepareSolver, type Program } from "../judging/program.ts";
import type { Result } from "../judging/verdict.ts";
import type { Suite } from "../workspace/suite.ts";
import { helperFailure, helperSettings, prepareHelper } from "./helper.ts";

/** The programs of a stress test, ready to run as processes. */
export interface Processes {
  readonly solver: Program;
  readonly naive: Program | undefined;
  readonly judge: Judge;
}

/** One input, judged in fresh processes. Only a trial can report a failure. */
export interface Trial {
  readonly result: Result;
  /** The program at fault, if the case failed. */
  readonly culprit?: "solver" | "naive solver" | "checker" | "interactor";
}

/** Builds the solver and the judge of `suite`, and the naive solver at `naivePath`. */
export async function prepareProcesses(suite: Suite, naivePath?: string): Promise<Processes> {
  const [solver, naive, judge] = await Promise.all([
    prepareSolver(suite.solver, suite),
    naivePath === undefined
      ? undefined
      : prepareHelper("naive solver", naivePath, helperSettings(suite.settings)),
    prepareJudge(suite),
  ]);
  return { solver, naive, judge };
}

/** Judges the solver on `text` as `test-samples` would, expecting what the naive solver prints. */
export async function runTrial({ solver, naive, judge }: Processes, text: string): Promise<Trial> {
  const input = new TextEncoder().encode(text), settings = helperSettings(judge.settings);
  const run = naive && await execute(naive, input, settings);
  const failure = run && helperFailure("naive solver", naive, run, settings);
  if (failure) {
    return { result: { ...failure, input, output: run.stdout }, culprit: "naive solver" };
  }

  const result = await judgeCase(solver, { input, expected: run?.stdout }, judge);
  return { result, culprit: result.culprit as Trial["culprit"] };
}
