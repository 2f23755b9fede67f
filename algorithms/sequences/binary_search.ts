import { refuse } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";

/**
 * The least integer in `[lo, hi)` that passes `test`, or `hi` if none does. `test` must fail up to
 * some point and pass from there on. The ends may be up to 2^53 - 1 in size. O(log(hi - lo)) tests.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(binarySearch(0, 1e6, (x) => x * x >= 1000), 32);
 * ```
 */
export function binarySearch(lo: number, hi: number, test: (x: number) => boolean): number {
  checkInteger(lo);
  checkInteger(hi);
  checkEnds(lo, hi);
  while (lo < hi) {
    const middle = lo + Math.floor((hi - lo) / 2);
    if (test(middle)) hi = middle;
    else lo = middle + 1;
  }
  return lo;
}

/**
 * `binarySearch` over bigints of any size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(binarySearchBigint(0n, 10n ** 30n, (x) => x * x >= 10n ** 40n), 10n ** 20n);
 * ```
 */
export function binarySearchBigint(lo: bigint, hi: bigint, test: (x: bigint) => boolean): bigint {
  if (typeof lo !== "bigint" || typeof hi !== "bigint") refuseEnds(lo, hi, "they must be bigints");
  checkEnds(lo, hi);
  while (lo < hi) {
    const middle = lo + hi >> 1n;
    if (test(middle)) hi = middle;
    else lo = middle + 1n;
  }
  return lo;
}

/**
 * The real in `[lo, hi]` from which `test` passes, or `hi` if it never does. The result is at most
 * `tolerance`, or one double, above the true point. O(log((hi - lo) / tolerance)) tests.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(binarySearchReal(0, 2, (x) => x * x >= 2), Math.SQRT2);
 * ```
 */
export function binarySearchReal(
  lo: number,
  hi: number,
  test: (x: number) => boolean,
  tolerance = 1e-18,
): number {
  if (!Number.isFinite(lo) || !Number.isFinite(hi)) refuseEnds(lo, hi, "they must be finite");
  if (!(tolerance >= 0)) refuse(`use tolerance ${tolerance}`, "it must be 0 or more");
  checkEnds(lo, hi);
  while (hi - lo > tolerance) {
    const middle = lo / 2 + hi / 2;
    if (middle <= lo || middle >= hi) break;
    if (test(middle)) hi = middle;
    else lo = middle;
  }
  return hi;
}

function checkEnds(lo: number | bigint, hi: number | bigint): void {
  if (lo > hi) refuseEnds(lo, hi, "the ends are in the wrong order");
}

function refuseEnds(lo: number | bigint, hi: number | bigint, cause: string): never {
  refuse(`search from ${lo} to ${hi}`, cause);
}
