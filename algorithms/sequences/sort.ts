import { checkNumber } from "../internal/checks.ts";
import { indices } from "../internal/indices.ts";

// Below this length, setting up a radix sort costs more than comparing does.
const SHORT = 48;

/**
 * Sorts an array or typed array of numbers by value, in place, and returns it. O(n), by radix.
 * Takes any numbers but NaN.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(sort([10, 9, -1.5, 100]), [-1.5, 9, 10, 100]);
 * ```
 */
export function sort<Values extends { length: number; [i: number]: number }>(
  values: Values,
): Values {
  const n = values.length, base = narrowBase(values);
  if (n < SHORT) {
    for (let i = 1; i < n; i++) {
      const value = values[i];
      let j = i;
      for (; j > 0 && values[j - 1] > value; j--) values[j] = values[j - 1];
      values[j] = value;
    }
  } else if (base === undefined) {
    const copy = new Float64Array(values), order = orderByBits(copy);
    for (let i = 0; i < n; i++) values[i] = copy[order[i]];
  } else {
    const { words } = radixSort(offsets(values, base));
    for (let i = 0; i < n; i++) values[i] = base + (words[i] >>> 0);
  }
  return values;
}

/**
 * The indices of `keys` in ascending order of key; equal keys keep their order. O(n), by radix.
 * Takes any numbers but NaN.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...argsort([30, 10, 30, 20])], [1, 3, 0, 2]);
 * ```
 */
export function argsort(keys: ArrayLike<number>): Int32Array {
  const n = keys.length, base = narrowBase(keys);
  if (n < SHORT) return indices(n).sort((i, j) => keys[i] - keys[j] || i - j);
  if (base === undefined) return orderByBits(new Float64Array(keys));
  return radixSort(offsets(keys, base), indices(n)).items;
}

// The least value, if all are integers less than 2^32 apart, so that each offset fits in a word.
function narrowBase(values: ArrayLike<number>): number | undefined {
  let least = Infinity, greatest = -Infinity, whole = true;
  for (let i = 0; i < values.length; i++) {
    const value = checkNumber(values[i]);
    if (value < least) least = value;
    if (value > greatest) greatest = value;
    if (Math.floor(value) !== value) whole = false;
  }
  return whole && greatest - least < 2 ** 32 ? least : undefined;
}

function offsets(values: ArrayLike<number>, base: number): Int32Array {
  const words = new Int32Array(values.length);
  for (let i = 0; i < words.length; i++) words[i] = values[i] - base;
  return words;
}

function orderByBits(keys: Float64Array): Int32Array {
  const byLow = radixSort(halves(keys, indices(keys.length), false), indices(keys.length)).items;
  return radixSort(halves(keys, byLow, true), byLow).items;
}

// Doubles order as their bits do, once the sign is flipped, and in a negative one every other bit.
function halves(keys: Float64Array, order: Int32Array, high: boolean): Int32Array {
  const words = new Int32Array(order.length), bits = new DataView(new ArrayBuffer(8));
  for (let i = 0; i < words.length; i++) {
    bits.setFloat64(0, keys[order[i]] + 0, true); // Adding 0 turns -0 into 0.
    const top = bits.getInt32(4, true), flip = top >> 31;
    words[i] = high ? top ^ (flip | 1 << 31) : bits.getInt32(0, true) ^ flip;
  }
  return words;
}

// Sorts words as unsigned, stably, carrying the items along if there are any. Uses up both arrays.
function radixSort(
  words: Int32Array,
  items: Int32Array = new Int32Array(0),
): { words: Int32Array; items: Int32Array } {
  const varying = varyingBits(words);
  if (varying === 0) return { words, items };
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
  return { words, items };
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
