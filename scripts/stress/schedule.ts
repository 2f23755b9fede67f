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
  const draws: Draw[] = [], growth = Math.max(1, Math.min(count, ROUND) - 1);
  for (let i = start; i < Math.min(start + length, count); i++) {
    // Each doubling of the size gets as many draws, since small cases find most bugs, and sooner.
    const size = Math.floor((maxSize + 1) ** (i % ROUND / growth));
    draws.push({ seed: (firstSeed + i) % SEEDS, size: Math.min(size, maxSize) });
  }
  return draws;
}
