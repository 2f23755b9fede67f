// Radix sorting of numbers and 64-bit integers. A value becomes one or two 32-bit words that, read as
// unsigned, are in the same order as the values.

import { indices } from "../internal/indices.ts";
import { fits } from "../internal/wide.ts";

/** Values as words. Each is `base` and an offset, or else is a double, and `base` is absent. */
export interface Words {
  readonly low: Int32Array;
  /** Empty if the offsets fit in the low words. */
  readonly high: Int32Array;
  readonly base?: number | bigint;
}

/** The words of `values`, if all are numbers but NaN, or all are bigints that fit in 64 bits. */
export function wordsOf(values: ArrayLike<unknown>): Words | undefined {
  return typeof values[0] === "bigint"
    ? wordsOfBigints(values as ArrayLike<bigint>)
    : wordsOfNumbers(values as ArrayLike<number>);
}

function wordsOfNumbers(values: ArrayLike<number>): Words | undefined {
  let least = Infinity, greatest = -Infinity, whole = true;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== "number" || value !== value) return undefined;
    if (value < least) least = value;
    if (value > greatest) greatest = value;
    if (Math.floor(value) !== value) whole = false;
  }
  if (whole && greatest - least < 2 ** 32) {
    return { low: offsets(values, least), high: new Int32Array(0), base: least };
  }
  const words = halves(new Float64Array(values).buffer);
  flipDoubles(words, 0);
  return words;
}

function offsets(values: ArrayLike<number>, base: number): Int32Array {
  const words = new Int32Array(values.length);
  for (let i = 0; i < words.length; i++) words[i] = values[i] - base;
  return words;
}

// Doubles order as their bits do, once the sign is flipped, and in a negative one every other bit.
// `undo` is -1 to flip them back.
function flipDoubles({ low, high }: Words, undo: number): void {
  for (let i = 0; i < low.length; i++) {
    if (!undo && high[i] === 1 << 31 && low[i] === 0) high[i] = 0; // -0 ties with 0.
    const flip = high[i] >> 31 ^ undo;
    low[i] ^= flip;
    high[i] ^= flip | 1 << 31;
  }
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
  const low = new Int32Array(values.length), high = new Int32Array(values.length);
  const cell = new BigUint64Array(1), pair = new Int32Array(cell.buffer);
  let seen = 0;
  for (let i = 0; i < low.length; i++) {
    cell[0] = values[i] - base;
    low[i] = pair[0];
    seen |= pair[1];
    // Memory that is never written costs nothing.
    if (seen) high[i] = pair[1];
  }
  return { low, high: seen ? high : new Int32Array(0), base };
}

function halves(buffer: ArrayBufferLike): Words {
  const pairs = new Int32Array(buffer), n = pairs.length >> 1;
  const low = new Int32Array(n), high = new Int32Array(n);
  for (let i = 0; i < n; i++) {
    low[i] = pairs[2 * i];
    high[i] = pairs[2 * i + 1];
  }
  return { low, high };
}

/** Writes the values that `words` stand for to `values`, in ascending order. Uses up `words`. */
export function writeSorted({ low, high, base }: Words, values: { [i: number]: unknown }): void {
  [low, high] = radixSort(low, high);
  [high, low] = radixSort(high, low);
  if (typeof base === "number") writeNumbers(low, base, values);
  else if (base !== undefined) writeBigints(low, high, base, values);
  else writeDoubles(low, high, values);
}

function writeNumbers(low: Int32Array, base: number, values: { [i: number]: unknown }): void {
  for (let i = 0; i < low.length; i++) values[i] = base + (low[i] >>> 0);
}

function writeBigints(
  low: Int32Array,
  high: Int32Array,
  base: bigint,
  values: { [i: number]: unknown },
): void {
  const cell = new BigInt64Array(1), pair = new Int32Array(cell.buffer);
  for (let i = 0; i < low.length; i++) {
    pair[0] = low[i];
    if (high.length > 0) pair[1] = high[i];
    values[i] = BigInt.asIntN(64, base + cell[0]);
  }
}

function writeDoubles(low: Int32Array, high: Int32Array, values: { [i: number]: unknown }): void {
  flipDoubles({ low, high }, -1);
  const cell = new Float64Array(1), pair = new Int32Array(cell.buffer);
  for (let i = 0; i < low.length; i++) {
    pair[0] = low[i];
    pair[1] = high[i];
    values[i] = cell[0];
  }
}

/**
 * The indices of the rows that `columns` make, sorted stably by the first column, then the next.
 * Uses up the columns.
 */
export function orderOfRows(columns: Words[], descending: boolean): Int32Array {
  let order = indices(columns[0].low.length), shuffled = false;
  for (const words of columns.flatMap(({ low, high }) => [high, low]).reverse()) {
    if (words.length === 0) continue;
    if (descending) { for (let i = 0; i < words.length; i++) words[i] = ~words[i]; }
    order = radixSort(shuffled ? gathered(words, order) : words, order)[1];
    shuffled = true;
  }
  return order;
}

function gathered(words: Int32Array, order: Int32Array): Int32Array {
  const picked = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) picked[i] = words[order[i]];
  return picked;
}

// Sorts words as unsigned, stably, carrying the items along if there are any. Uses up both arrays.
function radixSort(
  words: Int32Array,
  items: Int32Array,
): [words: Int32Array, items: Int32Array] {
  const varying = varyingBits(words);
  if (varying === 0) return [words, items];
  const low = 31 - Math.clz32(varying & -varying), high = 32 - Math.clz32(varying);
  const passes = Math.ceil((high - low) / Math.min(11, 31 - Math.clz32(words.length)));
  const width = Math.ceil((high - low) / passes), starts = new Int32Array(1 << width);
  let spareWords: Int32Array = new Int32Array(words.length);
  let spareItems: Int32Array = new Int32Array(items.length);
  for (let shift = low; shift < high; shift += width) {
    findStarts(words, shift, starts);
    scatter(words, items, shift, starts, spareWords, spareItems);
    [words, spareWords, items, spareItems] = [spareWords, words, spareItems, items];
  }
  return [words, items];
}

function varyingBits(words: Int32Array): number {
  let bits = 0;
  for (let i = 1; i < words.length; i++) bits |= words[i] ^ words[0];
  return bits;
}

function findStarts(words: Int32Array, shift: number, starts: Int32Array): void {
  const mask = starts.fill(0).length - 1;
  for (let i = 0; i < words.length; i++) starts[words[i] >>> shift & mask]++;
  for (let digit = mask, start = words.length; digit >= 0; digit--) {
    starts[digit] = start -= starts[digit];
  }
}

function scatter(
  words: Int32Array,
  items: Int32Array,
  shift: number,
  starts: Int32Array,
  toWords: Int32Array,
  toItems: Int32Array,
): void {
  const mask = starts.length - 1, carries = items.length > 0;
  for (let i = 0; i < words.length; i++) {
    const word = words[i], place = starts[word >>> shift & mask]++;
    toWords[place] = word;
    if (carries) toItems[place] = items[i];
  }
}
