// How scores stand against each other. A case with no score is worse than any that has one.

import { excessOf, type Score } from "../judging/score.ts";
import type { Objective } from "../workspace/problem.ts";
import type { Entry, Run } from "./runs.ts";

/** By how much `score` is better than `other`; below 0 if it is worse. */
export function leadOf(score: Score | undefined, other: Score | undefined, way: Objective): number {
  if (score === undefined) return other === undefined ? 0 : -Infinity;
  if (other === undefined) return Infinity;
  return way === "maximize" ? excessOf(score, other) : excessOf(other, score);
}

/** The best score that `runs` have for each input. */
export function bestsOf(runs: readonly Run[], way: Objective): Map<string, Score> {
  const bests = new Map<string, Score>();
  for (const { input, score } of runs.flatMap(({ entries }) => entries)) {
    if (leadOf(score, bests.get(input), way) > 0) bests.set(input, score!);
  }
  return bests;
}

/** `score` as a share of `best`, as AtCoder ranks: above 1 if it is better. Signs may allow none. */
export function shareOf(
  score: Score | undefined,
  best: Score | undefined,
  way: Objective,
): number | undefined {
  if (score === undefined) return 0;
  if (best === undefined || score === best) return 1;
  const [above, below] = (way === "maximize" ? [score, best] : [best, score]).map(Number);
  return above >= 0 && below > 0 ? above / below : undefined;
}

/** The mean share of the best that `entries` have, if each has one. */
export function meanShare(
  entries: readonly Entry[],
  bests: ReadonlyMap<string, Score>,
  way: Objective,
): number | undefined {
  const shares = entries.map(({ input, score }) => shareOf(score, bests.get(input), way) ?? NaN);
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  return Number.isNaN(mean) ? undefined : mean;
}

/** One input in two runs. */
export interface Change {
  readonly before: Entry;
  readonly after: Entry;
  /** The improvement, as a share of the score before. It is infinite from 0, and to or from none. */
  readonly gain: number;
}

/** The inputs that two runs have in common, in the order of the second. */
export function changesOf(first: Run, second: Run, way: Objective): Change[] {
  const earlier = Map.groupBy(first.entries, ({ input }) => input);
  return second.entries.flatMap((after) => {
    const before = earlier.get(after.input)?.shift();
    if (!before) return [];
    const lead = leadOf(after.score, before.score, way);
    return { before, after, gain: lead && lead / Math.abs(Number(before.score ?? 1)) };
  });
}
