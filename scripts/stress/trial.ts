import { type Judge, judgeCase, prepareJudge } from "../judging/judge.ts";
import { execute } from "../judging/process.ts";
import { prepareSolver, type Program, type Stage } from "../judging/program.ts";
import { executable, isModule } from "../judging/referee.ts";
import type { Result } from "../judging/verdict.ts";
import { plainText } from "../workspace/encoding.ts";
import type { Settings, Suite } from "../workspace/suite.ts";
import { helperFailure, helperSettings, naiveStage } from "../workers/helper.ts";

/** The programs of a stress test, ready to run as processes. */
export interface Processes {
  readonly solver: Program;
  readonly naive: Program | undefined;
  readonly judge: Judge;
}

/** Builds the solver and the judge of `suite`, and the naive solver at `path`. */
export async function prepareProcesses(
  suite: Suite,
  stage: Stage,
  path: string | undefined,
): Promise<Processes> {
  const name = "naive solver", home = naiveStage(suite.settings);
  const prepareNaive = async (path: string): Promise<Program> =>
    isModule(path) ? await prepareSolver({ name, path }, home) : executable(name, path);
  const [solver, naive, judge] = await Promise.all([
    prepareSolver(suite.solver, stage),
    path === undefined ? undefined : prepareNaive(path),
    prepareJudge(suite),
  ]);
  return { solver, naive, judge };
}

/**
 * Judges the solver on `text` in fresh processes, as `test-samples` would, expecting what the naive
 * solver prints. Only such a trial can report a failure.
 */
export async function runTrial({ solver, naive, judge }: Processes, text: string): Promise<Result> {
  const wanted = naive && await runNaive(naive, text, judge.settings);
  if (wanted?.culprit) return wanted;
  const input = new TextEncoder().encode(text);
  return await judgeCase(solver, { input, expected: wanted?.output }, judge);
}

/** Runs the naive solver on `text`. Its verdict is `RAN`, unless it fails. */
export async function runNaive(naive: Program, text: string, solver: Settings): Promise<Result> {
  const input = new TextEncoder().encode(text), settings = helperSettings(solver);
  const run = await execute(naive, input, settings);
  const failure = helperFailure("naive solver", naive, run, settings);
  return { verdict: "RAN", ...failure, input, output: plainText(run.stdout) };
}
