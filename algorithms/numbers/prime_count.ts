import { checkAlone, type Optional } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, narrowed } from "../internal/integers.ts";
import { bytes, cells, int32s } from "../internal/slab.ts";
import { isqrt } from "./roots.ts";

/**
 * The number of primes up to and including `n`, which is at most 10^14. O(n^(3/4) / log n) time, and
 * O(√n) memory.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(countPrimes(1e9), 50847534);
 * ```
 */
export function countPrimes(n: Integer, ...rest: Optional): number {
  checkAlone(n, rest);
  n = narrowed(n);
  checkInteger(n);
  if (n > 1e14) refuse(`count the primes up to ${n}`, "the limit is 10^14");
  if (n < 2) return 0;
  // A sieve that keeps only counts of the odd numbers from 3 on that are left: cell i of `low` has
  // those up to d = 2i + 1, and of `high` those up to n / d.
  const root = isqrt(n) | 0, size = root + 1 >> 1;
  const low = int32s(size), high = cells(false, size), struck = bytes(size), needed = int32s(size);
  for (let i = 0; i < size; i++) {
    low[i] = i, needed[i] = 2 * i + 1;
    high[i] = Math.floor((Math.floor(n / (2 * i + 1)) - 1) / 2);
  }
  // Only a `d` with no sieved factor is read again, and only one up to n / p² still changes.
  for (let p = 3, count = size, before = 0; p <= root; p += 2) {
    if (struck[p >> 1]) continue;
    for (let i = p >> 1; i < size; i += p) struck[i] = 1;
    const share = Math.floor(n / p), most = share / p;
    let kept = 0;
    for (let k = 0; k < count && needed[k] <= most; k++) {
      const d = needed[k];
      if (struck[d >> 1]) continue;
      high[d >> 1] -= (d * p <= root ? high[d * p >> 1] : low[(share / d | 0) - 1 >> 1]) - before;
      needed[kept++] = d;
    }
    count = kept;
    for (let factor = (root / p | 0) - 1 | 1, i = size - 1; factor >= p; factor -= 2) {
      const gone = low[factor >> 1] - before;
      for (const end = factor * p >> 1; i >= end; i--) low[i] -= gone;
    }
    before++;
  }
  return high[0] + 1;
}
