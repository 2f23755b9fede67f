import { checkNumber, checkTerm, exact } from "../internal/checks.ts";

/**
 * The sum of `values`. It throws if a value or a running sum passes 2^53 - 1 in size. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(sum([3, 1, 4]), 8);
 * ```
 */
export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total = exact(total + checkTerm(values[i]));
  return total;
}

/**
 * The least of `values`, however many, or Infinity if there are none. NaN throws. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(min([3, 1, 4]), 1);
 * ```
 */
export function min(values: ArrayLike<number>): number {
  let least = Infinity;
  for (let i = 0; i < values.length; i++) if (checkNumber(values[i]) < least) least = values[i];
  return least;
}

/**
 * The greatest of `values`, however many, or -Infinity if there are none. NaN throws. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(max([3, 1, 4]), 4);
 * ```
 */
export function max(values: ArrayLike<number>): number {
  let most = -Infinity;
  for (let i = 0; i < values.length; i++) if (checkNumber(values[i]) > most) most = values[i];
  return most;
}
