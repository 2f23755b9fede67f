import { answerLines, firstThat, liesAt, type Split, splitsOf } from "../judging/test_cases.ts";
import type { Result } from "../judging/verdict.ts";
import type { Failure } from "./tester.ts";
import { type Processes, runTrial } from "./trial.ts";

/** A failure on only the test cases in `[from, to)` of the `count` in a generated input. */
export interface Cut extends Failure {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/**
 * Cuts an input of many test cases down to the first that fails, with those before it that the
 * failure needs. The parts must prove to stand alone: their answers make up that of the whole.
 */
export async function cutDown(processes: Processes, failure: Failure): Promise<Cut | undefined> {
  for (const split of splitsOf(failure.input)) {
    const cut = await cutBy(split, processes, failure);
    if (cut) return cut;
  }
}

async function cutBy(
  { count, slice }: Split,
  processes: Processes,
  failure: Failure,
): Promise<Cut | undefined> {
  const trials = new Map<string, Result>([[slice(0, count), failure.result]]);
  const trial = async (from: number, to: number): Promise<Result> => {
    const input = slice(from, to);
    if (!trials.has(input)) trials.set(input, await runTrial(processes, input));
    return trials.get(input)!;
  };
  const fails = async (from: number, to: number): Promise<boolean> => {
    const { culprit, verdict } = await trial(from, to);
    return culprit === "solver" && verdict === failure.result.verdict;
  };
  // With no naive solver, the solver's own answers are all there is.
  const answers = async (from: number, to: number): Promise<string[]> => {
    if (from === to) return [];
    const { culprit = "solver", expected, output } = await trial(from, to);
    return culprit === "solver" ? answerLines(expected ?? output) : [];
  };

  const whole = await answers(0, count), last = await answers(count - 1, count);
  if (whole.length < count || !liesAt(last, whole, whole.length - last.length)) return;
  const to = await firstThat(count, 1, (k) => fails(0, k));
  const from = to - await firstThat(to, 1, (k) => fails(to - k, to));
  const parts = [await answers(0, from), await answers(from, to), await answers(to, count)];
  if (to - from === count || parts.flat().join("\n") !== whole.join("\n")) return;
  return { ...failure, input: slice(from, to), result: await trial(from, to), from, to, count };
}
