import { checkSize, refuse } from "../internal/checks.ts";
import { type Integer, narrowed } from "../internal/integers.ts";
import { isqrt } from "./roots.ts";
import { primesUpTo } from "./sieve.ts";

/**
 * The least prime factor of every integer up to a limit, for factorizing many of them.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const table = new FactorTable(100);
 * assert.equal(table.leastFactor(91), 7);
 * assert.deepEqual(table.factorize(60), [2, 2, 3, 5]);
 * assert(table.isPrime(97));
 * ```
 */
export class FactorTable {
  /** The greatest integer in the table. */
  readonly limit: number;
  // Cell i holds the least factor of the odd number 2i + 1, or 0 if that is prime.
  readonly #least: Uint16Array;

  /** Covers up to and including `limit`, below 2^31. O(n log log n) time, and a byte an integer. */
  constructor(limit: Integer) {
    limit = narrowed(limit);
    checkSize(limit);
    this.limit = limit;
    const least = this.#least = new Uint16Array((limit >> 1) + 1);
    // The smaller primes come later, and overwrite the larger.
    const primes = primesUpTo(isqrt(limit));
    for (let k = primes.length - 1; k > 0; k--) {
      const prime = primes[k];
      for (let i = prime * prime >> 1; i < least.length; i += prime) least[i] = prime;
    }
  }

  /** The least prime that divides `n`, which is at least 2. O(1). */
  leastFactor(n: number): number {
    this.#check(n, 2);
    return n & 1 ? this.#least[n >> 1] || n : 2;
  }

  /** Whether `n`, which is at least 0, is prime. O(1). */
  isPrime(n: number): boolean {
    this.#check(n, 0);
    return n > 1 && this.leastFactor(n) === n;
  }

  /** The prime factors of `n`, which is at least 1, ascending and with repeats. O(log n). */
  factorize(n: number): number[] {
    this.#check(n, 1);
    const primes = [];
    while (n > 1) {
      const prime = this.leastFactor(n);
      primes.push(prime);
      n = n / prime | 0;
    }
    return primes;
  }

  #check(n: number, least: number): void {
    if (n >>> 0 !== n || n < least || n > this.limit) {
      refuse(`look up ${n}`, `it is not an integer from ${least} to ${this.limit}`);
    }
  }
}
