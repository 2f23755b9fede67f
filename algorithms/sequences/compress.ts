import { argsort } from "./sort.ts";

/** Values renumbered from 0: the value at `i` is `distinct[ranks[i]]`. */
export interface Compressed {
  /** The distinct values, ascending. */
  distinct: Float64Array;
  /** For each value, the number of distinct values below it. */
  ranks: Int32Array;
}

/**
 * Coordinate compression, of any numbers but NaN. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { distinct, ranks } = compress([1e9, -5, 1e9, 70]);
 * assert.deepEqual([...distinct], [-5, 70, 1e9]);
 * assert.deepEqual([...ranks], [2, 0, 2, 1]);
 * ```
 */
export function compress(values: ArrayLike<number>): Compressed {
  const order = argsort(values);
  const distinct = new Float64Array(order.length), ranks = new Int32Array(order.length);
  let count = 0;
  for (let i = 0; i < order.length; i++) {
    const value = values[order[i]];
    if (count === 0 || value !== distinct[count - 1]) distinct[count++] = value;
    ranks[order[i]] = count - 1;
  }
  return { distinct: distinct.subarray(0, count), ranks };
}
