import { checkNatural, type Integer, narrowed } from "../internal/integers.ts";

/**
 * Calls `visit` with each value of `⌊n / d⌋` for `d` from 1 to `n`, descending, and the range `[l, r)`
 * of the `d` that give it. `n` is at most 2^53 - 1. O(√n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * let sum = 0;
 * forEachQuotient(10, (quotient, l, r) => sum += quotient * (r - l));
 * assert.equal(sum, 10 + 5 + 3 + 2 + 2 + 1 + 1 + 1 + 1 + 1);
 * ```
 */
export function forEachQuotient(
  n: Integer,
  visit: (quotient: number, l: number, r: number) => void,
): void {
  n = narrowed(n);
  checkNatural(n);
  // Up to the square root each divisor has a quotient of its own, and from there none is skipped.
  let l = 1;
  for (; l * l <= n; l++) visit(Math.floor(n / l), l, l + 1);
  for (let quotient = Math.floor(n / l); quotient > 0; quotient--) {
    const r = Math.floor(n / quotient) + 1;
    visit(quotient, l, r);
    l = r;
  }
}
