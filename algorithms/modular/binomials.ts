import { refuse } from "../internal/checks.ts";
import { checkInteger, checkNatural } from "../internal/integers.ts";
import { type Modular, modularOf, mulMod } from "./modular.ts";
import { isSmallPrime } from "../numbers/primality.ts";

// At this length, 2^25, the tables take 256 MiB.
const TABLE_LIMIT = 0x2000000;

// A product of this few terms is not worth longer tables.
const FEW_TERMS = 16;

/**
 * Counting modulo a prime below 2^31. Tables of factorials grow as they are needed, so a count is
 * O(1) amortized while `n` is below both 2^25 and the prime. A larger `n`, up to 2^53 - 1, costs
 * O(k), and `k` must then be below 2^25.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const binomials = new Binomials(998244353);
 * assert.equal(binomials.choose(5, 2), 10);
 * assert.equal(binomials.permutations(5, 2), 20);
 * assert.equal(binomials.multichoose(5, 2), 15);
 * ```
 */
export class Binomials {
  readonly #mod: Modular;
  #factorials: Int32Array = Int32Array.of(1);
  #inverses: Int32Array = Int32Array.of(1);

  constructor(prime: Modular | number) {
    const { modulus } = this.#mod = modularOf(prime);
    if (!isSmallPrime(modulus)) refuse(`count modulo ${modulus}`, "it is not prime");
  }

  /** `n!`, for `n` below 2^25 or not below the prime. */
  factorial(n: number): number {
    checkNatural(n);
    if (n >= this.#mod.modulus) return 0;
    if (n >= this.#factorials.length) this.#cover(n);
    return this.#factorials[n];
  }

  /** `1 / n!`, for `n` below both 2^25 and the prime. */
  inverseFactorial(n: number): number {
    if (this.factorial(n) === 0) refuse(`invert ${n}!`, `it is 0 modulo ${this.#mod.modulus}`);
    return this.#inverses[n];
  }

  /** The ways to pick `k` of `n` things. It is 0 unless `0 <= k <= n`. */
  choose(n: number, k: number): number {
    if (!canPick(n, k)) return 0;
    const mod = this.#mod, p = mod.modulus, inverses = this.#inverses;
    if (n < inverses.length) {
      return mod.mul(this.#factorials[n], mod.mul(inverses[k], inverses[n - k]));
    }
    // By Lucas's theorem, it is the product over the digits of n and k in base p.
    let count = 1;
    for (; k > 0; n = Math.floor(n / p), k = Math.floor(k / p)) {
      const top = n % p, bottom = Math.min(k % p, top - k % p);
      if (bottom < 0) return 0;
      const ways = mod.mul(this.permutations(top, bottom), this.inverseFactorial(bottom));
      count = mod.mul(count, ways);
    }
    return count;
  }

  /** The ways to line up `k` of `n` things. It is 0 unless `0 <= k <= n`. */
  permutations(n: number, k: number): number {
    if (!canPick(n, k)) return 0;
    const mod = this.#mod, top = mod.of(n);
    if (k > top) return 0;
    if (top < this.#factorials.length || top < TABLE_LIMIT && k > FEW_TERMS) {
      return mod.mul(this.factorial(top), this.#inverses[top - k]);
    }
    if (k >= TABLE_LIMIT) refuse(`pick ${k} of ${n}`, "both are 2^25 or more");
    let count = 1;
    for (let i = 0; i < k; i++) count = mod.mul(top - i, count);
    return count;
  }

  /** The ways to pick `k` things of `n` kinds, with repeats. It is 0 if either is negative. */
  multichoose(n: number, k: number): number {
    checkInteger(n);
    return n === 0 && k === 0 ? 1 : this.choose(n - 1 + k, k);
  }

  // Extends the tables past `n`, which is below the prime.
  #cover(n: number): void {
    if (n >= TABLE_LIMIT) refuse(`compute ${n}!`, "the tables end at 2^25");
    const p = this.#mod.modulus, reciprocal = 1 / p, known = this.#factorials.length;
    const length = Math.min(2 ** (32 - Math.clz32(n)), p) | 0;
    const factorials = new Int32Array(length), inverses = new Int32Array(length);
    factorials.set(this.#factorials);
    inverses.set(this.#inverses);
    let product = factorials[known - 1];
    for (let i = known; i < length; i++) {
      factorials[i] = product = mulMod(i, product, p, reciprocal);
    }
    product = this.#mod.inv(product);
    for (let i = length - 1; i >= known; i--) {
      inverses[i] = product;
      product = mulMod(i, product, p, reciprocal);
    }
    this.#factorials = factorials, this.#inverses = inverses;
  }
}

function canPick(n: number, k: number): boolean {
  checkInteger(n);
  checkInteger(k);
  return 0 <= k && k <= n;
}
