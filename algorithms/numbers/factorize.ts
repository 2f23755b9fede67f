import { refuse } from "../internal/checks.ts";
import { gcd } from "./gcd.ts";
import { type Integer, like, toBigint } from "../internal/integers.ts";
import { Montgomery, Residue } from "./montgomery.ts";
import { isPrime } from "./primality.ts";

// Factors below this are found by trial division.
const TRIAL_LIMIT = 1024;

// How many steps of the walk share one gcd.
const BATCH = 256;

/**
 * The prime factors of `n` in `[1, 2^64)`, ascending, each as often as it divides `n`. O(n^(1/4))
 * expected. For many small numbers, `FactorTable` is faster.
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
  const primes: Integer[] = [], pending = [value];
  for (let part; (part = pending.pop());) {
    if (part <= Number.MAX_SAFE_INTEGER) part = BigInt(removeSmallFactors(Number(part), primes));
    if (part === 1n) continue;
    if (part < TRIAL_LIMIT ** 2 || isPrime(part)) {
      primes.push(part);
    } else {
      const factor = part & 1n ? findFactor(part) : 2n;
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

// A proper factor of an odd composite, by Pollard's rho with Brent's cycle finding.
function findFactor(n: bigint): bigint {
  const ring = new Montgomery(n);
  for (let seed = 1;; seed++) {
    const factor = walk(n, ring, ring.of(seed));
    if (factor !== n) return factor;
  }
}

// Follows x → x^2 + c until it repeats modulo a factor of n, which may be n itself.
function walk(n: bigint, ring: Montgomery, c: Residue): bigint {
  const x = ring.of(2), product = ring.of(1);
  const anchor = new Residue(), batchStart = new Residue(), gap = new Residue();
  const zero = new Residue();
  for (let length = BATCH;; length *= 2) {
    anchor.set(x);
    for (let done = 0; done < length; done += BATCH) {
      batchStart.set(x);
      for (let i = 0; i < BATCH; i++) {
        ring.mulAdd(x, x, x, c);
        ring.mulAdd(product, product, gap.setDifference(x, anchor), zero);
      }
      let factor = gcd(product.held(), n);
      if (factor === 1n) continue;
      if (factor !== n) return factor;
      // Every factor turned up in one batch, so go through it again a step at a time.
      x.set(batchStart);
      do {
        ring.mulAdd(x, x, x, c);
        factor = gcd(gap.setDifference(x, anchor).held(), n);
      } while (factor === 1n);
      return factor;
    }
  }
}
