import { refuse } from "../internal/checks.ts";
import { Words } from "./barrett.ts";
import { findFactor } from "./elliptic_curves.ts";
import { type Integer, like, toBigint } from "../internal/integers.ts";
import { isPrime } from "./primality.ts";

// Factors below this are found by trial division.
const TRIAL_LIMIT = 1024;

/**
 * The prime factors of `n` in `[1, 2^64)`, ascending, each as often as it divides `n`. O(n^(1/4))
 * expected at most: about 0.3 ms for two primes near 10^9. For many small numbers, `FactorTable` is
 * faster.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(factorize(360), [2, 2, 2, 3, 3, 5]);
 * assert.deepEqual(factorize(2n ** 59n - 1n), [179951n, 3203431780337n]);
 * assert.deepEqual(divisors(12), [1, 2, 3, 4, 6, 12]);
 * ```
 */
export function factorize(n: number): number[];
export function factorize(n: bigint): bigint[];
export function factorize(n: Integer): Integer[] {
  if (typeof n === "number" && n >= 1 && n < TRIAL_LIMIT ** 2 && n % 1 === 0) {
    const primes: number[] = [], rest = removeSmallFactors(n, primes);
    if (rest > 1) primes.push(rest);
    return primes;
  }
  const value = toBigint(n);
  if (value < 1n || value >> 64n) refuse(`factorize ${n}`, "it is not in [1, 2^64)");
  const primes: Integer[] = [], pending = [removeFromBigint(value, primes)];
  for (let part; (part = pending.pop());) {
    if (part < TRIAL_LIMIT ** 2 || isPrime(part)) {
      if (part > 1n) primes.push(part);
    } else {
      const factor = findFactor(part);
      pending.push(factor, part / factor);
    }
  }
  return primes.map((prime) => like(n, prime)).sort(ascending);
}

/** All the divisors of `n` in `[1, 2^64)`, ascending. O(n^(1/4) + d log d) for d divisors. */
export function divisors(n: number): number[];
export function divisors(n: bigint): bigint[];
export function divisors(n: Integer): Integer[] {
  const primes = factorize(n as number), found = [like(n, 1)];
  // A repeated prime multiplies only the divisors that its last copy added.
  let start = 0;
  primes.forEach((prime, i) => {
    const end = found.length;
    for (let j = prime === primes[i - 1] ? start : 0; j < end; j++) found.push(found[j] * prime);
    start = end;
  });
  return found.sort(ascending);
}

function ascending(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

// Moves factors from `n` to `primes`. What is left is 1, a prime, or has no factor below the limit.
function removeSmallFactors(n: number, primes: Integer[]): number {
  for (let d = 2; d < TRIAL_LIMIT && d * d <= n; d += d === 2 ? 1 : 2) {
    for (; Number.isInteger(n / d); n /= d) primes.push(d);
  }
  return n;
}

// The same below 2^64.
function removeFromBigint(n: bigint, primes: Integer[]): bigint {
  for (let d = 2; n > Number.MAX_SAFE_INTEGER; n /= BigInt(d)) {
    for (const words = new Words(n); words.remainder(d) > 0; d += d === 2 ? 1 : 2) {
      if (d > TRIAL_LIMIT) return n;
    }
    primes.push(d);
  }
  return BigInt(removeSmallFactors(Number(n), primes));
}
