import { checkOptions, type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import type { Ordered } from "../internal/comparator.ts";
import { cells, int32s } from "../internal/slab.ts";
import { isWide, toCell } from "../internal/wide.ts";
import { compress } from "./compress.ts";

type Column = Int32Array | Float64Array;
type Options<T> = { strict?: boolean; by?: (item: T) => Ordered; descending?: boolean };

// How many values are searched for side by side, so that no step waits for the one before.
const GROUP = 16;

/**
 * The indices of a longest increasing subsequence. It increases strictly, unless `strict` is false.
 * The items, `by` and `descending` are as for `compress`. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...longestIncreasingSubsequence([3, 1, 4, 4, 5])], [1, 3, 4]);
 * assert.equal(longestIncreasingSubsequence([3, 1, 4, 4, 5], { strict: false }).length, 4);
 * assert.equal(longestIncreasingSubsequence([3n, 1n, 4n], { descending: true }).length, 2);
 * ```
 */
export function longestIncreasingSubsequence<T>(
  items: Items<T>,
  ...options: Optional<Options<T> | undefined>
): Int32Array {
  const given = optional(items, options) ?? {}, list = arrayLike(items);
  checkOptions(given, "strict", "by", "descending");
  const { strict = true, by, descending } = given;
  const numeric = typeof list[0] === "number" || typeof list[0] === "bigint";
  const values = numeric && !by && !descending ? list : compress(list, { by, descending }).ranks;
  return longestChain(columnOf(values as ArrayLike<number>), strict);
}

// A copy of the values. Comparing 32-bit integers takes half the time of comparing doubles.
function columnOf(values: ArrayLike<number>): Column {
  const n = values.length;
  let i = values instanceof Int32Array ? n : 0;
  while (i < n && typeof values[i] === "number" && (values[i] | 0) === values[i]) i++;
  const wide = i < n && isWide(values), column = i < n ? cells(wide, n) : int32s(n);
  if (i === n) column.set(values);
  else for (i = 0; i < n; i++) column[i] = toCell(wide, values[i]);
  return column;
}

// The values that have been placed make way for the tails: values[k] becomes the least value that
// ends a subsequence with k values before it.
function longestChain(values: Column, strict: boolean): Int32Array {
  const n = values.length, depths = int32s(n);
  let length = 0;
  for (let from = 0, to = 0; from < n; from = to) {
    // One that follows the last tail needs no search.
    if (length > 0 && follows(values[length - 1], values[from], strict)) depths[to++] = length;
    else search(values, length, from, to = Math.min(n, from + GROUP), strict, depths);
    length = place(values, length, from, to, strict, depths);
  }
  return lastChain(depths, length);
}

function follows(tail: number, value: number, strict: boolean): boolean {
  return strict ? tail < value : tail <= value;
}

// Finds how many of the `length` tails each of the values [from, to) can follow.
function search(
  values: Column,
  length: number,
  from: number,
  to: number,
  strict: boolean,
  depths: Int32Array,
): void {
  for (let span = length + 1; span > 1; span -= span >> 1) {
    const half = span >> 1;
    for (let i = from; i < to; i++) {
      depths[i] += half * +follows(values[depths[i] + half - 1], values[i], strict);
    }
  }
}

// Makes each of the values [from, to) a tail, and returns how many tails there are then. Each that
// came before it in the group can have put it a step deeper than `search` found.
function place(
  values: Column,
  length: number,
  from: number,
  to: number,
  strict: boolean,
  depths: Int32Array,
): number {
  for (let i = from; i < to; i++) {
    const value = values[i];
    let depth = depths[i];
    while (depth < length && follows(values[depth], value, strict)) depth++;
    values[depths[i] = depth] = value;
    if (depth === length) length++;
  }
  return length;
}

// Each value extends the latest one before it that is a step less deep.
function lastChain(depths: Int32Array, length: number): Int32Array {
  const indices = new Int32Array(length);
  for (let i = depths.length - 1, depth = length - 1; depth >= 0; i--) {
    if (depths[i] === depth) indices[depth--] = i;
  }
  return indices;
}
