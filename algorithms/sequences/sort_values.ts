// Sorting numbers or bigints by value, where ties cannot be told apart. The engine's own sort is
// quick on integers and needs no warm-up, but takes several times as long on doubles.

import { cells, int32s } from "../internal/slab.ts";
import { fits } from "../internal/wide.ts";
import { radixSort } from "./radix.ts";
import { offsets, survey } from "./words.ts";

/** An array or a typed array. */
export type List<T = unknown> = { length: number; [i: number]: T };

// Up to these lengths, insertion and then the engine's sort cost less than a radix sort.
const INSERTED = 40, BUILT_IN = 4096;

/** Sorts `list` and returns true, if all are numbers but NaN, or all are bigints of 64 bits. */
export function sortValues(list: List): boolean {
  const values = list as List<number>, n = values.length, wide = typeof values[0] === "bigint";
  if (n > 8 && (wide || n <= BUILT_IN) && isIntegerArray(values)) values.sort();
  else if (n <= INSERTED) return sortByInsertion(values, wide);
  else if (!isAscending(values, wide)) return wide ? sortBigints(values) : sortNumbers(values);
  return true;
}

function isIntegerArray(values: List): values is Int32Array {
  return ArrayBuffer.isView(values) && (values as Int32Array)[Symbol.toStringTag][0] !== "F";
}

function isOfType(value: unknown, wide: boolean): boolean {
  return wide ? typeof value === "bigint" : typeof value === "number" && value === value;
}

function isAscending(values: List<number>, wide: boolean): boolean {
  for (let i = 0; i < values.length; i++) {
    if (!isOfType(values[i], wide) || i > 0 && values[i - 1] > values[i]) return false;
  }
  return true;
}

function sortByInsertion(values: List<number>, wide: boolean): boolean {
  const n = values.length;
  for (let i = 0; i < n; i++) if (!isOfType(values[i], wide)) return false;
  for (let i = 1; i < n; i++) {
    const value = values[i];
    let j = i;
    for (; j > 0 && values[j - 1] > value; j--) values[j] = values[j - 1];
    values[j] = value;
  }
  return true;
}

function sortBigints(values: List<number>): boolean {
  const copy = cells(true, values.length);
  for (let i = 0; i < copy.length; i++) {
    if (typeof values[i] !== "bigint" || !fits(values[i])) return false;
    copy[i] = values[i];
  }
  copy.sort();
  for (let i = 0; i < copy.length; i++) values[i] = copy[i];
  return true;
}

function sortNumbers(values: List<number>): boolean {
  const found = survey(values);
  if (found?.narrow) sortNarrow(values, found.least);
  else if (found) sortDoubles(values);
  return found !== undefined;
}

function sortNarrow(values: List<number>, least: number): void {
  const n = values.length;
  let words = offsets(values, least);
  if (n > BUILT_IN) words = radixSort(words, int32s(0))[0];
  else new Uint32Array(words.buffer, words.byteOffset, n).sort();
  for (let i = 0; i < n; i++) values[i] = least + (words[i] >>> 0);
}

function sortDoubles(values: List<number>): void {
  const n = values.length, doubles = values instanceof Float64Array ? values : cells(false, n);
  if (doubles !== values) doubles.set(values);
  const halves = new Int32Array(doubles.buffer, doubles.byteOffset, 2 * n);
  flipNegatives(halves);
  new BigInt64Array(doubles.buffer, doubles.byteOffset, n).sort();
  flipNegatives(halves);
  if (doubles !== values) { for (let i = 0; i < n; i++) values[i] = doubles[i]; }
}

// Doubles order as their bits do as signed integers, once a negative one has all but its sign flipped.
function flipNegatives(halves: Int32Array): void {
  for (let i = 0; i < halves.length; i += 2) {
    const flip = halves[i + 1] >> 31;
    halves[i] ^= flip;
    halves[i + 1] ^= flip >>> 1;
  }
}
