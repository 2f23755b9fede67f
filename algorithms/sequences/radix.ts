// Radix sorting of numbers and 64-bit integers. A value becomes one or two 32-bit words that, read as
// unsigned, are in the same order as the values.

import { indices } from "../internal/indices.ts";
import { cells, int32s, owned } from "../internal/slab.ts";
import { fits } from "../internal/wide.ts";

// Up to these lengths, insertion and then the engine's sort cost less than a radix sort.
const INSERTED = 24, PACKED = 256;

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

/**
 * The indices of the rows that `columns` make, sorted stably by the first column, then the next.
 * Uses up the columns.
 */
export function orderOfRows(columns: Words[], descending: boolean): Int32Array {
  const n = columns[0].low.length, last = columns.length - 1;
  let order = indices(n, int32s(n)), keys;
  for (let k = last; k >= 0; k--) {
    const { low, high } = columns[k], words = high.length > 0 ? high : low;
    if (descending) [low, high].forEach(invert);
    [keys, order] = sortWords(k < last ? gathered(words, order) : words, order);
    if (words === high) breakTies(keys, order, low);
  }
  return owned(order);
}

function invert(words: Int32Array): void {
  for (let i = 0; i < words.length; i++) words[i] = ~words[i];
}

// Sorts each run of `rows` whose `keys` tie by `low`. As a rule few do, so this beats sorting all.
function breakTies(keys: Int32Array, rows: Int32Array, low: Int32Array): void {
  for (let from = 0, to = 1; to <= rows.length; to++) {
    if (to < rows.length && keys[to] === keys[from]) continue;
    if (to - from > INSERTED) {
      const run = rows.subarray(from, to);
      run.set(sortWords(gathered(low, run), run)[1]);
    } else {
      for (let i = from + 1; i < to; i++) {
        const row = rows[i], word = low[row] >>> 0;
        let j = i;
        for (; j > from && low[rows[j - 1]] >>> 0 > word; j--) rows[j] = rows[j - 1];
        rows[j] = row;
      }
    }
    from = to;
  }
}

function sortWords(words: Int32Array, items: Int32Array): [words: Int32Array, items: Int32Array] {
  return words.length > PACKED ? radixSort(words, items) : packedSort(words, items);
}

function gathered(words: Int32Array, order: Int32Array): Int32Array {
  const picked = int32s(order.length);
  for (let i = 0; i < order.length; i++) picked[i] = words[order[i]];
  return picked;
}

// As `radixSort`, by the engine's sort of each word with its place.
function packedSort(words: Int32Array, items: Int32Array): [words: Int32Array, items: Int32Array] {
  const n = words.length, packed = cells(true, n), moved = int32s(n);
  const halves = new Int32Array(packed.buffer, packed.byteOffset, 2 * n);
  for (let i = 0; i < n; i++) {
    halves[2 * i] = i;
    halves[2 * i + 1] = words[i] ^ 1 << 31;
  }
  packed.sort();
  for (let i = 0; i < n; i++) {
    moved[i] = items[halves[2 * i]];
    words[i] = halves[2 * i + 1] ^ 1 << 31;
  }
  return [words, moved];
}

/** Sorts words as unsigned, stably, carrying the items along if there are any. Uses up both arrays. */
export function radixSort(
  words: Int32Array,
  items: Int32Array,
): [words: Int32Array, items: Int32Array] {
  const varying = varyingBits(words);
  if (varying === 0) return [words, items];
  const low = 31 - Math.clz32(varying & -varying), high = 32 - Math.clz32(varying);
  const passes = Math.ceil((high - low) / Math.min(11, 31 - Math.clz32(words.length)));
  const width = Math.ceil((high - low) / passes), starts = int32s(1 << width);
  let spareWords = int32s(words.length), spareItems = int32s(items.length);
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
