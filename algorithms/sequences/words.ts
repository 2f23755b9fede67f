// Numbers and 64-bit integers as one or two 32-bit words that, read as unsigned, are in the same
// order as the values.

import { cells, int32s } from "../internal/slab.ts";
import { fits } from "../internal/wide.ts";

/** Values as words: each is its offset from the least, or else is made from the bits of a double. */
export interface Words {
  readonly low: Int32Array;
  /** Empty if the offsets fit in the low words. */
  readonly high: Int32Array;
}

/** The words of `values`, if all are numbers but NaN, or all are bigints that fit in 64 bits. */
export function wordsOf(values: ArrayLike<unknown>): Words | undefined {
  return typeof values[0] === "bigint"
    ? wordsOfBigints(values as ArrayLike<bigint>)
    : wordsOfNumbers(values as ArrayLike<number>);
}

function wordsOfNumbers(values: ArrayLike<number>): Words | undefined {
  const found = survey(values);
  if (found?.narrow) return { low: offsets(values, found.least), high: int32s(0) };
  return found && wordsOfDoubles(values);
}

/** If all are numbers but NaN: the least, and whether all are integers less than 2^32 above it. */
export function survey(values: ArrayLike<number>): { least: number; narrow: boolean } | undefined {
  let least = Infinity, greatest = -Infinity, whole = true;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== "number" || value !== value) return undefined;
    if (value < least) least = value;
    if (value > greatest) greatest = value;
    if (Math.floor(value) !== value) whole = false;
  }
  return { least, narrow: whole && greatest - least < 2 ** 32 };
}

/** How far each of `values` is above `base`, as an unsigned word. */
export function offsets(values: ArrayLike<number>, base: number): Int32Array {
  const words = int32s(values.length);
  for (let i = 0; i < words.length; i++) words[i] = values[i] - base;
  return words;
}

// Doubles order as their bits do, once the sign is flipped, and in a negative one every other bit.
function wordsOfDoubles(values: ArrayLike<number>): Words {
  const low = int32s(values.length), high = int32s(values.length);
  const cell = cells(false, 1), pair = new Int32Array(cell.buffer, cell.byteOffset, 2);
  for (let i = 0; i < low.length; i++) {
    cell[0] = values[i] + 0; // -0 ties with 0.
    const flip = pair[1] >> 31;
    low[i] = pair[0] ^ flip;
    high[i] = pair[1] ^ (flip | 1 << 31);
  }
  return { low, high };
}

function wordsOfBigints(values: ArrayLike<bigint>): Words | undefined {
  const least = leastOf64Bits(values);
  return least < 0 ? undefined : offsetsOf64Bits(values, values[least]);
}

// The index of the least, or -1 unless all are bigints that fit in 64 bits.
function leastOf64Bits(values: ArrayLike<bigint>): number {
  let least = 0;
  for (let i = 0; i < values.length; i++) {
    if (typeof values[i] !== "bigint" || !fits(values[i] as never)) return -1;
    if (values[i] < values[least]) least = i;
  }
  return least;
}

function offsetsOf64Bits(values: ArrayLike<bigint>, base: bigint): Words {
  const low = int32s(values.length), high = int32s(values.length);
  const cell = cells(true, 1), pair = new Int32Array(cell.buffer, cell.byteOffset, 2);
  let seen = 0;
  for (let i = 0; i < low.length; i++) {
    cell[0] = values[i] - base as never;
    low[i] = pair[0];
    seen |= pair[1];
    // Memory that is never written costs nothing.
    if (seen) high[i] = pair[1];
  }
  return { low, high: seen ? high : int32s(0) };
}
