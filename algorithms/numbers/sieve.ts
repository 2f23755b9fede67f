import { checkAlone, type Optional } from "../internal/arguments.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { checkNatural, type Integer, narrowed } from "../internal/integers.ts";
import { isSmallPrime } from "./primality.ts";
import { isqrt } from "./roots.ts";

// This many odd numbers, a byte each, fit in the first-level cache.
const SEGMENT = 32768;

// The multiples of the odd primes up to 13 repeat after this many odd numbers: their product.
const PERIOD = 15015;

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
  if (limit < NARROW) {
    const found: number[] = [];
    forEachPrime(0, limit + 1, (prime) => found.push(prime));
    return new Int32Array(found);
  }
  // Dusart's bound on the number of primes.
  const log = Math.log(limit);
  const primes = new Int32Array(Math.ceil(limit / log * (1 + 1.2762 / log)));
  let count = 0;
  forEachPrime(0, limit + 1, (prime) => primes[count++] = prime);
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
  const smallPrimes = [2, 3, 5, 7, 11, 13];
  for (const prime of smallPrimes) if (l <= prime && prime < r) visit(prime);
  // Position i stands for the odd number 2i + 1, and the first left to try is 17.
  const first = Math.max(Math.floor(l / 2), 8), end = Math.floor(r / 2);
  if (first >= end) return;
  if (r - l <= NARROW && r < 2 ** 31) {
    for (let n = 2 * first + 1; n < r; n += 2) if (isSmallPrime(n)) visit(n);
    return;
  }

  const root = isqrt(r - 1), primes = primesUpTo(root).subarray(smallPrimes.length);
  const size = Math.min(Math.max(SEGMENT, root), end - first);
  const pattern = new Uint8Array(Math.min(PERIOD, end) + size).fill(1);
  for (const prime of smallPrimes.slice(1)) strike(pattern, prime >> 1, prime);
  // The next position for each prime to strike, counted from the start of the segment.
  const offsets = Float64Array.from(primes, (prime) => {
    const square = (prime * prime - 1) / 2 - first;
    return square >= 0 ? square : (square % prime + prime) % prime;
  });

  const flags = new Uint8Array(size), found = new Int32Array(size);
  for (let start = first; start < end; start += size) {
    flags.set(pattern.subarray(start % PERIOD, start % PERIOD + size));
    strikeAll(flags, primes, offsets);
    const count = collect(flags, Math.min(size, end - start), found);
    for (let i = 0; i < count; i++) visit(2 * (start + found[i]) + 1);
  }
}

function strikeAll(flags: Uint8Array, primes: Int32Array, offsets: Float64Array): void {
  const size = flags.length;
  for (let i = 0; i < primes.length; i++) {
    const offset = offsets[i];
    offsets[i] = (offset < size ? strike(flags, offset | 0, primes[i]) : offset) - size;
  }
}

// Clears every `step`-th flag from `i` on, and returns the first such position past the end.
function strike(flags: Uint8Array, i: number, step: number): number {
  for (const size = flags.length; i < size; i = i + step | 0) flags[i] = 0;
  return i;
}

// Lists the positions of the flags that are set, with no branch to mispredict.
function collect(flags: Uint8Array, length: number, found: Int32Array): number {
  let count = 0;
  for (let i = 0, end = length | 0; i < end; i++) {
    found[count] = i;
    count = count + flags[i] | 0;
  }
  return count;
}
