import { checkAlone, type Optional } from "../internal/arguments.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { checkNatural, type Integer, narrowed } from "../internal/integers.ts";
import { isSmallPrime } from "./primality.ts";
import { isqrt } from "./roots.ts";
import { FIRST_SIEVED, Wheel } from "./wheel.ts";

// In a range this narrow, testing each number costs less than setting up a sieve.
const NARROW = 200;

/**
 * The primes up to and including `limit`, which is below 2^31, ascending. O(n log log n) time, and
 * hardly more memory than the result.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...primesUpTo(13)], [2, 3, 5, 7, 11, 13]);
 *
 * const found: number[] = [];
 * forEachPrime(1e12, 1e12 + 62, (prime) => found.push(prime));
 * assert.deepEqual(found, [1e12 + 39, 1e12 + 61]);
 * ```
 */
export function primesUpTo(limit: Integer, ...rest: Optional): Int32Array {
  checkAlone(limit, rest);
  limit = narrowed(limit);
  checkSize(limit);
  if (limit < NARROW) return new Int32Array(tested(0, limit + 1));
  // Dusart's bound on the number of primes.
  const log = Math.log(limit);
  const primes = new Int32Array(Math.ceil(limit / log * (1 + 1.2762 / log)));
  const wheel = new Wheel(FIRST_SIEVED, limit + 1, primesUpTo(isqrt(limit)));
  const few = tested(0, FIRST_SIEVED);
  primes.set(few);
  let count = few.length;
  // It shares no callback with `forEachPrime`, so that V8 can inline the caller's there.
  while (wheel.advance()) {
    for (let i = 0; i < wheel.count; i++) primes[count++] = wheel.base + wheel.found[i];
  }
  return primes.subarray(0, count);
}

/**
 * Calls `visit` with each prime in `[l, r)`, ascending, for `r` up to 10^15.
 * O((r - l + √r) log log r) time and O(√r) memory.
 */
export function forEachPrime(l: Integer, r: Integer, visit: (prime: number) => void): void {
  l = narrowed(l), r = narrowed(r);
  checkNatural(l);
  checkNatural(r);
  if (l > r || r > 1e15) refuse(`sieve [${l}, ${r})`, "it needs l <= r <= 10^15");
  const first = r - l <= NARROW && r < 2 ** 31 ? r : Math.min(Math.max(l, FIRST_SIEVED), r);
  for (const prime of tested(l, first)) visit(prime);
  if (first === r) return;
  const wheel = new Wheel(first, r, primesUpTo(isqrt(r - 1)));
  while (wheel.advance()) {
    const { base, found, count } = wheel;
    for (let i = 0; i < count; i++) visit(base + found[i]);
  }
}

// The primes in `[l, r)`, found one by one.
function tested(l: number, r: number): number[] {
  const primes = l <= 2 && 2 < r ? [2] : [];
  for (let n = l + 1 - l % 2; n < r; n += 2) if (isSmallPrime(n)) primes.push(n);
  return primes;
}
