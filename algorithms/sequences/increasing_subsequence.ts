import { checkNumber } from "../internal/checks.ts";
import { lowerBound, upperBound } from "./bounds.ts";

/**
 * The indices of a longest increasing subsequence of any numbers but NaN. It increases strictly,
 * unless `strict` is false. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...longestIncreasingSubsequence([3, 1, 4, 4, 5])], [1, 3, 4]);
 * assert.equal(longestIncreasingSubsequence([3, 1, 4, 4, 5], { strict: false }).length, 4);
 * ```
 */
export function longestIncreasingSubsequence(
  values: ArrayLike<number>,
  { strict = true }: { strict?: boolean } = {},
): Int32Array {
  // tails[k] is the least value that ends a subsequence with k values before it.
  const tails: number[] = [], depths = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = checkNumber(values[i]);
    tails[depths[i] = strict ? lowerBound(tails, value) : upperBound(tails, value)] = value;
  }
  // Each value extends the latest one before it that is a step less deep.
  const indices = new Int32Array(tails.length);
  for (let i = values.length - 1, depth = tails.length - 1; depth >= 0; i--) {
    if (depths[i] === depth) indices[depth--] = i;
  }
  return indices;
}
