import { compareOutput } from "../judging/compare.ts";
import type { Stage } from "../judging/program.ts";
import type { Settings, Suite } from "../workspace/suite.ts";
import { helperSettings, naiveStage } from "../workers/helper.ts";
import type { Processes } from "./trial.ts";
import { type Replies, Runner } from "../workers/runner.ts";
import { moduleWorker, solveWorker } from "../workers/worker.ts";
import type { Isolation, Jobs } from "../workers/worker_protocol.ts";

/** The programs of a stress test, ready to run in memory. */
export interface Workers {
  readonly solver: Runner<"solve">;
  readonly naive: Runner<"solve"> | undefined;
  readonly checker: Runner<"check"> | undefined;
  readonly settings: Settings;
}

/** What a batch showed in memory. */
export interface Screening {
  /** How many of its first inputs passed. */
  readonly passed: number;
  /** Whether the next one failed, rather than being left for another batch. */
  readonly suspect: boolean;
  /** Whether its first input met a module that had run before. */
  readonly reused: boolean;
  /** What the solver printed for each input that it finished. */
  readonly outputs: readonly string[];
}

/** Builds a worker for each program, or gives undefined if any of them can only be a process. */
export async function prepareWorkers(
  suite: Suite,
  stage: Stage,
  processes: Processes,
): Promise<Workers | undefined> {
  const { settings } = suite, { judge } = processes;
  if (judge.interactor || judge.checker?.broken) return;
  const [solver, naive, checker] = await Promise.all([
    solveWorker(processes.solver, stage),
    processes.naive && solveWorker(processes.naive, naiveStage(settings)),
    suite.checker === undefined ? undefined : moduleWorker("check", suite.checker),
  ]);
  if (!solver || processes.naive && !naive || judge.checker && !checker) return;
  return {
    solver: new Runner(solver, true),
    naive: naive && new Runner(naive, true),
    checker: checker && new Runner(checker),
    settings,
  };
}

/** Looks in memory for the first of `inputs` that fails. Gives undefined if a solver prints. */
export async function screen(
  { solver, naive, checker, settings }: Workers,
  inputs: readonly string[],
  isolation: Isolation,
): Promise<Screening | undefined> {
  // A helper that is slower than the solver may be gains nothing from running in memory.
  const limits = { ...helperSettings(settings), timeLimit: settings.timeLimit };
  const [found, wanted] = await Promise.all([
    solver.run(inputs, settings, isolation),
    naive?.run(inputs, limits, isolation),
  ]);
  if (found.printed || wanted?.printed) return;
  const outputs = found.replies, stages: Replies<keyof Jobs>[] = [found];
  if (wanted) stages.push(wanted);
  const reached = (): number => Math.min(...stages.map(({ replies }) => replies.length));

  const encoder = new TextEncoder();
  let accepts = (i: number): boolean =>
    !wanted || outputs[i] === wanted.replies[i] ||
    compareOutput(encoder.encode(outputs[i]), encoder.encode(wanted.replies[i]), settings)
        .verdict === "AC";
  if (checker && reached() > 0) {
    const attempts = inputs.slice(0, reached())
      .map((input, i): Jobs["check"]["request"] => [input, outputs[i], wanted?.replies[i] ?? null]);
    const verdicts = await checker.run(attempts, limits, isolation);
    stages.push(verdicts);
    accepts = (i) => verdicts.replies[i].verdict === "AC";
  }

  const end = reached();
  let passed = 0;
  while (passed < end && accepts(passed)) passed++;
  const stopped = stages.some(({ replies, stopped }) => stopped && replies.length === end);
  return {
    passed,
    suspect: passed < end || stopped,
    reused: stages.some(({ reused }) => reused),
    outputs,
  };
}
