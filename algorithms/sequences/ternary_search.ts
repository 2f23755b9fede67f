import { checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { compareNaturally, type Ordered } from "../internal/comparator.ts";
import type { Integer } from "../internal/integers.ts";
import type { Widened } from "../internal/wide.ts";
import { binarySearch, checkReals, TOLERANCE } from "./binary_search.ts";

/**
 * The first integer in `[lo, hi)` where `f` is least. `f` must fall strictly up to there, and never
 * fall after; with `maximize` it is the other way up. The ends are as for `binarySearch`.
 * 2 log2(hi - lo) calls of `f`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(ternarySearch(0, 100, (x) => (x - 7) ** 2), 7);
 * assert.equal(ternarySearch(0n, 100n, (x) => x * (60n - x), { maximize: true }), 30n);
 * ```
 */
export function ternarySearch<Lo extends Integer, Hi extends Integer>(
  lo: Lo,
  hi: Hi,
  f: (x: Widened<Lo | Hi>) => Ordered,
  options?: { maximize?: boolean },
): Widened<Lo | Hi>;
export function ternarySearch(
  lo: Integer,
  hi: Integer,
  f: (x: never) => Ordered,
  options: { maximize?: boolean } = {},
): Integer {
  checkOptions(options, "maximize");
  if (!(lo < hi)) refuse(`search from ${lo} to ${hi}`, "there is no integer to try");
  const sign = options.maximize ? -1 : 1;
  // `hi` goes in as it is, so that it is checked; the last integer passes without a call of `f`.
  return binarySearch(lo, hi, (x: Integer) => {
    const next = typeof x === "bigint" ? x + 1n : x + 1;
    return next >= hi || sign * compareNaturally(f(x as never), f(next as never)) <= 0;
  });
}

/**
 * The real in `[lo, hi]` where `f` is least, or with `maximize` greatest. `f` may be level only
 * there. The result is within `tolerance` (by default 1e-18) as far as the values of `f` can tell,
 * which at a smooth extreme is about 8 digits. 1.44 log2((hi - lo) / tolerance) calls of `f`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.ok(Math.abs(ternarySearchReal(0, 3, Math.sin, { maximize: true }) - Math.PI / 2) < 1e-7);
 * ```
 */
export function ternarySearchReal(
  lo: number,
  hi: number,
  f: (x: number) => number,
  options: { maximize?: boolean; tolerance?: number } = {},
): number {
  checkOptions(options, "maximize", "tolerance");
  const tolerance = "tolerance" in options ? options.tolerance! : TOLERANCE;
  checkReals(lo, hi, tolerance);
  // Golden sections. Each probe is placed from the best point so far, so rounding does not build up.
  const sign = options.maximize ? -1 : 1, near = 0.6180339887498949, far = 1 - near;
  let best = Math.min(hi, Math.max(lo, lo * near + hi * far)), value = f(best);
  while (hi - lo > tolerance) {
    const probe = best * near + (hi - best > best - lo ? hi : lo) * far;
    if (probe <= lo || probe >= hi || probe === best) break;
    const found = f(probe);
    if (sign * compareNaturally(found, value) < 0) {
      if (probe > best) lo = best;
      else hi = best;
      best = probe;
      value = found;
    } else if (probe > best) hi = probe;
    else lo = probe;
  }
  return best;
}
