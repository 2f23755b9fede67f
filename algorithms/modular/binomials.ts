import { refuse } from "../internal/checks.ts";
import { checkInteger, checkNatural, type Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { mulMod } from "../numbers/reduction.ts";
import { type Modular, modularOf } from "./modular.ts";

/** At this length, 2^25, the tables take 256 MiB. */
export const TABLE_LIMIT = 0x2000000;

// A product of this few terms is not worth longer tables.
const FEW_TERMS = 16;

/**
 * Counting modulo a prime below 2^31. A count costs O(k) until tables of factorials would pay for
 * themselves, and then O(1), while `n` is below both 2^25 and the prime. A larger `n`, which may be a
 * bigint, always costs O(k), and `k` must then be below 2^25.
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
  #factorials = int32s(1).fill(1);
  #inverses = this.#factorials;
  // The multiplications that longer tables would have saved.
  #wasted = 0;

  constructor(prime: Modular | number) {
    const { modulus } = this.#mod = modularOf(prime);
    if (!isSmallPrime(modulus)) refuse(`count modulo ${modulus}`, "it is not prime");
  }

  /** `n!`, for `n` below 2^25 or not below the prime. */
  factorial(n: Integer): number {
    if (typeof n === "bigint") {
      return this.factorial(n < this.#mod.modulus ? Number(n) : this.#mod.modulus);
    }
    checkNatural(n);
    if (n >= this.#mod.modulus) return 0;
    if (n >= this.#factorials.length) this.#cover(n);
    return this.#factorials[n];
  }

  /** `1 / n!`, for `n` below both 2^25 and the prime. */
  inverseFactorial(n: Integer): number {
    if (this.factorial(n) === 0) refuse(`invert ${n}!`, `it is 0 modulo ${this.#mod.modulus}`);
    return this.#inverses[Number(n)];
  }

  /** The ways to pick `k` of `n` things. It is 0 unless `0 <= k <= n`. */
  choose(n: Integer, k: Integer): number {
    if (arguments.length > 2) refuse("choose", "it takes only n and k; for more parts, multiply");
    if (!canPick(n, k)) return 0;
    const mod = this.#mod, p = mod.modulus, inverses = this.#inverses;
    if (typeof n === "number" && typeof k === "number" && n < inverses.length) {
      return mod.mul(this.#factorials[n], mod.mul(inverses[k], inverses[n - k]));
    }
    // By Lucas's theorem, it is the product over the digits of n and k in base p.
    let count = 1;
    for (; k > 0; n = dropDigit(n, p), k = dropDigit(k, p)) {
      const top = mod.of(n), bottom = Math.min(mod.of(k), top - mod.of(k));
      if (bottom < 0) return 0;
      const ways = mod.mul(this.permutations(top, bottom), this.inverseFactorial(bottom));
      count = mod.mul(count, ways);
    }
    return count;
  }

  /** The ways to line up `k` of `n` things. It is 0 unless `0 <= k <= n`. */
  permutations(n: Integer, k: Integer): number {
    if (!canPick(n, k)) return 0;
    const mod = this.#mod, top = mod.of(n);
    if (k > top) return 0;
    k = Number(k);
    if (top < this.#factorials.length || this.#tablesPay(top, k)) {
      return mod.mul(this.factorial(top), this.#inverses[top - k]);
    }
    if (k >= TABLE_LIMIT) refuse(`pick ${k} of ${n}`, "both are 2^25 or more");
    let count = 1;
    for (let i = 0; i < k; i++) count = mod.mul(top - i, count);
    return count;
  }

  /** The ways to pick `k` things of `n` kinds, with repeats. It is 0 if either is negative. */
  multichoose(n: Integer, k: Integer): number {
    checkIntegers(n, k);
    if (!n && !k) return 1;
    const numbers = typeof n === "number" && typeof k === "number";
    return this.choose(numbers ? n - 1 + k : BigInt(n) - 1n + BigInt(k), k);
  }

  // Notes a product of `k` terms down from `n`, and tells whether such have cost a fair share of tables.
  #tablesPay(n: number, k: number): boolean {
    if (n >= TABLE_LIMIT || k <= FEW_TERMS) return false;
    return (this.#wasted += k - FEW_TERMS) >= n / 4;
  }

  // Extends the tables past `n`, which is below the prime.
  #cover(n: number): void {
    if (n >= TABLE_LIMIT) refuse(`compute ${n}!`, "the tables end at 2^25");
    const p = this.#mod.modulus, reciprocal = 1 / p, known = this.#factorials.length;
    const length = Math.min(Math.max(n + 1 + (n >> 3), 2 * known), TABLE_LIMIT, p) | 0;
    const factorials = int32s(length), inverses = int32s(length);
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
    this.#wasted = 0;
  }
}

function checkIntegers(n: Integer, k: Integer): void {
  if (typeof n !== "bigint") checkInteger(n);
  if (typeof k !== "bigint") checkInteger(k);
}

/** Whether `0 <= k <= n`. Throws unless both are integers. */
export function canPick(n: Integer, k: Integer): boolean {
  checkIntegers(n, k);
  return 0 <= k && k <= n;
}

function dropDigit(n: Integer, base: number): Integer {
  return typeof n === "bigint" ? n / BigInt(base) : Math.floor(n / base);
}
