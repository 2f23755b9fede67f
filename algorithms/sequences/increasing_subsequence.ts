import { checkOptions, type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import type { Ordered } from "../internal/comparator.ts";
import { cells, int32s } from "../internal/slab.ts";
import { isWide, toCell } from "../internal/wide.ts";
import { boundByOperator } from "./bounds.ts";
import { compress } from "./compress.ts";

type Options<T> = { strict?: boolean; by?: (item: T) => Ordered; descending?: boolean };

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
  return longestChain(values as ArrayLike<number>, strict);
}

function longestChain(values: ArrayLike<number>, strict: boolean): Int32Array {
  // tails[k] is the least value that ends a subsequence with k values before it.
  const n = values.length, wide = isWide(values), tails = cells(wide, n), depths = int32s(n);
  let length = 0;
  for (let i = 0; i < n; i++) {
    const value = toCell(wide, values[i]);
    const depth = depths[i] = boundByOperator(tails, length, value, !strict);
    tails[depth] = value;
    if (depth === length) length++;
  }
  // Each value extends the latest one before it that is a step less deep.
  const indices = new Int32Array(length);
  for (let i = n - 1, depth = length - 1; depth >= 0; i--) {
    if (depths[i] === depth) indices[depth--] = i;
  }
  return indices;
}
