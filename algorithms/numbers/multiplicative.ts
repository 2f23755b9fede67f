// Euler's totient and the Möbius function: one value, a table, or a sum too long for a table.

import { checkAlone, type Optional } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { checkNatural, type Integer, like, narrowed } from "../internal/integers.ts";
import { factorize } from "./factorize.ts";
import { forEachQuotient } from "./quotients.ts";
import { isqrt } from "./roots.ts";
import { primesUpTo } from "./sieve.ts";

/**
 * How many integers from 1 to `n` are coprime to it, for `n` in `[1, 2^64)`. O(n^(1/4)) expected.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(totient(12), 4);
 * assert.deepEqual([...totientsUpTo(6)], [0, 1, 1, 2, 2, 4, 2]);
 * assert.equal(totientSum(6), 12n);
 * ```
 */
export function totient(n: number): number;
export function totient(n: bigint): bigint;
export function totient(n: Integer): Integer {
  return factorize(n as number).reduce(
    (count, prime, i, primes) => prime === primes[i - 1] ? count : count - count / prime,
    like(n, n),
  );
}

/**
 * 0 if a square divides `n`, else 1 or -1 for an even or an odd number of prime factors. `n` is in
 * `[1, 2^64)`. O(n^(1/4)) expected.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(mobius(30), -1);
 * assert.deepEqual([...mobiusUpTo(6)], [0, 1, -1, -1, 0, -1, 1]);
 * assert.equal(mobiusSum(6), -1);
 * ```
 */
export function mobius(n: Integer): number {
  const primes = factorize(n as number);
  return primes.some((prime, i) => prime === primes[i - 1]) ? 0 : primes.length & 1 ? -1 : 1;
}

/** The totient of each integer up to and including `limit`, with 0 for 0. O(n log log n). */
export function totientsUpTo(limit: Integer): Int32Array {
  const primes = primesUpTo(limit), counts = new Int32Array(Number(limit) + 1);
  for (let i = 0; i < counts.length; i++) counts[i] = i;
  for (const p of primes) for (let i = p; i < counts.length; i += p) counts[i] -= counts[i] / p | 0;
  return counts;
}

/** `mobius` of each integer up to and including `limit`, with 0 for 0. O(n log log n). */
export function mobiusUpTo(limit: Integer): Int32Array {
  return new Int32Array(mobiusBytes(limit));
}

// A byte a value is much faster to sieve, but a caller's running sums would wrap in it.
function mobiusBytes(limit: Integer): Int8Array {
  const primes = primesUpTo(limit),
    size = Number(limit) + 1,
    signs = new Int8Array(size).fill(1, 1);
  for (let k = 0; k < primes.length; k++) {
    const p = primes[k];
    for (let i = p; i < size; i += p) signs[i] = 0 - signs[i];
    if (p < size / p) { for (let i = p * p; i < size; i += p * p) signs[i] = 0; }
  }
  return signs;
}

/** The sum of `mobius` from 1 to `n`, which is at most 10^12. O(n^(2/3)). */
export function mobiusSum(n: Integer, ...rest: Optional): number {
  checkAlone(n, rest);
  n = narrowed(n);
  return mobiusSums(n)(n);
}

/** The sum of `totient` from 1 to `n`, which is at most 10^12, exactly. O(n^(2/3)). */
export function totientSum(n: Integer, ...rest: Optional): bigint {
  checkAlone(n, rest);
  // It counts the coprime pairs a <= b <= n, by inclusion and exclusion over their common divisors.
  const sumTo = mobiusSums(narrowed(n));
  let twice = 0n, before = 0;
  forEachQuotient(n, (quotient, _, r) => {
    const weight = sumTo(r - 1) - before, side = BigInt(quotient);
    twice += side * (side + 1n) * BigInt(weight);
    before += weight;
  });
  return twice / 2n;
}

// The sum of `mobius` up to any ⌊n / d⌋.
function mobiusSums(n: number): (quotient: number) => number {
  checkNatural(n);
  if (n > 1e12) refuse(`sum up to ${n}`, "the limit is 10^12");
  const limit = Math.max(isqrt(n), Math.min(Math.cbrt(n) ** 2 / 4, 2 ** 24), 1) | 0;
  const signs = mobiusBytes(limit), low = new Int32Array(signs);
  for (let i = 1; i <= limit; i++) low[i] += low[i - 1];
  // Cell k has the sum up to n / k, where that is past the limit.
  const count = Math.floor(n / (limit + 1)), high = new Int32Array(count + 1);
  for (let k = count; k > 0; k--) {
    // mobius(a) adds up to 1 over the pairs with ab <= top, and in each, a or b is within the root.
    const top = Math.floor(n / k), root = isqrt(top) | 0;
    let sum = 1 + root * low[root] - top;
    for (let d = 2; d <= root; d++) {
      const quotient = Math.floor(top / d);
      sum -= signs[d] * quotient + (quotient > limit ? high[k * d] : low[quotient | 0]);
    }
    high[k] = sum;
  }
  return (quotient) => quotient > limit ? high[Math.floor(n / quotient)] : low[quotient];
}
