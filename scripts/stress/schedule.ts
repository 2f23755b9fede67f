import { type Draw, SEEDS } from "../workers/generator.ts";

/** A longer schedule starts again from size 1, so that large inputs do not have to wait for long. */
const ROUND = 10_000;

/** A fixed series of `count` draws, whose sizes grow from 1 to `maxSize`. */
export interface Schedule {
  readonly firstSeed: number;
  readonly count: number;
  readonly maxSize: number;
}

/** Up to `length` draws of a schedule, from the one at `start`. */
export function drawsOf(
  { firstSeed, count, maxSize }: Schedule,
  start: number,
  length: number,
): Draw[] {
  return Array.from({ length: Math.min(length, count - start) }, (_, offset) => {
    const i = start + offset;
    // Each doubling of the size gets as many draws, since small cases find most bugs, and sooner.
    const size = Math.floor((maxSize + 1) ** (i % ROUND / Math.max(1, Math.min(count, ROUND) - 1)));
    return { seed: (firstSeed + i) % SEEDS, size: Math.min(size, maxSize) };
  });
}
