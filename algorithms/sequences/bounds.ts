import type { Comparator } from "../internal/comparator.ts";
import { refuse } from "../internal/checks.ts";

/**
 * The first index whose item is not less than `value`, or the length if there is none. `sorted`
 * must ascend, by `compare` or else by `<` on numbers, bigints or strings. O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(lowerBound([1, 3, 3, 7], 3), 1);
 * assert.equal(lowerBound([7, 3, 3, 1], 2, (a, b) => b - a), 3);
 * ```
 */
export function lowerBound<T>(sorted: ArrayLike<T>, value: T, compare?: Comparator<T>): number {
  return bound(sorted, value, compare, false);
}

/**
 * The first index whose item is greater than `value`, or the length if there is none. `sorted` must
 * ascend, by `compare` or else by `<` on numbers, bigints or strings. O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(upperBound([1, 3, 3, 7], 3), 3);
 * ```
 */
export function upperBound<T>(sorted: ArrayLike<T>, value: T, compare?: Comparator<T>): number {
  return bound(sorted, value, compare, true);
}

function bound<T>(
  sorted: ArrayLike<T>,
  value: T,
  compare: Comparator<T> | undefined,
  after: boolean,
): number {
  if (!compare && (typeof value === "object" || !(value <= value))) refuseValue(value);
  // The answer is in [from, from + span). No branch depends on the items.
  let from = 0;
  for (let span = sorted.length + 1; span > 1;) {
    const half = span >> 1, item = sorted[from + half - 1];
    let before;
    if (compare) before = after ? +(compare(item, value) <= 0) : +(compare(item, value) < 0);
    else before = after ? +(item <= value) : +(item < value);
    from += half * before;
    span -= half;
  }
  return from;
}

function refuseValue(value: unknown): never {
  refuse(`search for ${String(value)}`, "it has no order without a comparator");
}
