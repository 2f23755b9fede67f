import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, toBigint } from "../internal/integers.ts";
import type { Widened } from "../internal/wide.ts";

/** How near a search over reals comes by default. */
export const TOLERANCE = 1e-18;

/**
 * The least integer in `[lo, hi)` that passes `test`, or `hi` if none does. `test` must fail up to
 * some point and pass from there on. The ends are numbers up to 2^53 - 1 in size, or one at least
 * is a bigint, and then the search is over bigints of any size. O(log(hi - lo)) tests.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(binarySearch(0, 1e6, (x) => x * x >= 1000), 32);
 * assert.equal(binarySearch(0, 10n ** 18n, (x) => x * x >= 10n ** 30n), 10n ** 15n);
 * ```
 */
export function binarySearch<Lo extends Integer, Hi extends Integer>(
  lo: Lo,
  hi: Hi,
  test: (x: Widened<Lo | Hi>) => boolean,
): Widened<Lo | Hi>;
export function binarySearch(lo: Integer, hi: Integer, test: (x: never) => boolean): Integer {
  checkArity(arguments.length, 3);
  if (typeof lo === "bigint" || typeof hi === "bigint") {
    return binarySearchBigint(lo, hi, test as (x: bigint) => boolean);
  }
  checkInteger(lo);
  checkInteger(hi);
  checkEnds(lo, hi);
  while (lo < hi) {
    const middle: number = lo + Math.floor((hi - lo) / 2);
    if (verdict(test(middle as never))) hi = middle;
    else lo = middle + 1;
  }
  return lo;
}

/**
 * `binarySearch` over bigints, even if both ends are numbers.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(binarySearchBigint(0n, 10n ** 30n, (x) => x * x >= 10n ** 40n), 10n ** 20n);
 * ```
 */
export function binarySearchBigint(lo: Integer, hi: Integer, test: (x: bigint) => boolean): bigint {
  lo = toBigint(lo);
  hi = toBigint(hi);
  checkEnds(lo, hi);
  while (lo < hi) {
    const middle: bigint = lo + (hi - lo) / 2n;
    if (verdict(test(middle))) hi = middle;
    else lo = middle + 1n;
  }
  return lo;
}

/**
 * The real in `[lo, hi]` from which `test` passes, or `hi` if it never does. The result is at most
 * `tolerance` (by default 1e-18), or one double, above the true point. O(log((hi - lo) / tolerance)) tests.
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
  ...given: [] | [tolerance: number]
): number {
  const tolerance = given.length === 0 ? TOLERANCE : given[0];
  checkReals(lo, hi, tolerance);
  while (hi - lo > tolerance) {
    const middle = lo / 2 + hi / 2;
    if (middle <= lo || middle >= hi) break;
    if (verdict(test(middle))) hi = middle;
    else lo = middle;
  }
  return hi;
}

/** Throws unless a search over reals can have these ends and this tolerance. */
export function checkReals(lo: number, hi: number, tolerance: number): void {
  if (!Number.isFinite(lo) || !Number.isFinite(hi)) {
    refuseEnds(lo, hi, "they must be finite numbers");
  }
  if (!(tolerance >= 0)) refuse(`use tolerance ${tolerance}`, "it must be 0 or more");
  checkEnds(lo, hi);
}

function verdict(passed: boolean): boolean {
  if (passed === undefined) {
    refuse("search", "the test returned undefined; it must return a boolean");
  }
  return passed;
}

function checkEnds(lo: number | bigint, hi: number | bigint): void {
  if (lo > hi) refuseEnds(lo, hi, "the ends are in the wrong order");
}

function refuseEnds(lo: number | bigint, hi: number | bigint, cause: string): never {
  refuse(`search from ${lo} to ${hi}`, cause);
}
