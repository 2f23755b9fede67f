import { checkAlone, checkArity, type Optional } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger, checkNatural, type Integer } from "../internal/integers.ts";
import { int32s, lengthened } from "../internal/slab.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { type Modular, modularOf } from "./modular.ts";

/** At this length, 2^25, the tables take 256 MiB. */
export const TABLE_LIMIT = 0x2000000;

// A product of this few terms is not worth longer tables.
const FEW_TERMS = 16;

// Tables are filled this many cells to a call, since V8 optimises a function sooner than a loop.
const BLOCK = 1024;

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
  // How much of the tables is filled. Pages past that are untouched, and so cost nothing yet.
  #known = 1;
  // The multiplications that longer tables would have saved.
  #wasted = 0;

  constructor(prime: Modular | number) {
    const { modulus } = this.#mod = modularOf(prime);
    if (!isSmallPrime(modulus)) refuse(`count modulo ${modulus}`, "it is not prime");
  }

  /** `n!`, for `n` below 2^25 or not below the prime. */
  factorial(n: Integer, ...rest: Optional): number {
    checkAlone(n, rest);
    if (typeof n === "bigint") {
      return this.factorial(n < this.#mod.modulus ? Number(n) : this.#mod.modulus);
    }
    checkNatural(n);
    if (n >= this.#mod.modulus) return 0;
    if (n >= this.#known) this.#cover(n);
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
    if (typeof n === "number" && typeof k === "number" && n < this.#known) {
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
    checkArity(arguments.length, 2);
    if (!canPick(n, k)) return 0;
    const mod = this.#mod, top = mod.of(n);
    if (k > top) return 0;
    k = Number(k);
    if (top < this.#known || this.#tablesPay(top, k)) {
      return mod.mul(this.factorial(top), this.#inverses[top - k]);
    }
    if (k >= TABLE_LIMIT) refuse(`pick ${k} of ${n}`, "both are 2^25 or more");
    let count = 1;
    for (let i = 0; i < k; i++) count = mod.mul(top - i, count);
    return count;
  }

  /** The ways to pick `k` things of `n` kinds, with repeats. It is 0 if either is negative. */
  multichoose(n: Integer, k: Integer): number {
    checkArity(arguments.length, 2);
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
    const p = this.#mod.modulus, known = this.#known, most = Math.min(TABLE_LIMIT, p);
    if (n >= this.#factorials.length) {
      const room = Math.min(n + 16 + (n >> 1), most);
      this.#factorials = lengthened(this.#factorials, room);
      this.#inverses = lengthened(this.#inverses, room);
    }
    const factorials = this.#factorials, inverses = this.#inverses;
    const last = Math.min(n + 8 + (n >> 3), factorials.length - 1) | 0;
    for (let i = known - 1; i < last; i += BLOCK) {
      fillProducts(factorials, i, Math.min(BLOCK, last - i), 1, p);
    }
    inverses[last] = this.#mod.inv(factorials[last]);
    for (let i = last; i > known; i -= BLOCK) {
      fillProducts(inverses, i, Math.min(BLOCK, i - known), -1, p);
    }
    this.#known = last + 1, this.#wasted = 0;
  }
}

// Fills `count` cells from `table[i]` on, going `way`: each is the last times the greater of their
// indices. It takes two at a step, so that only every other product waits for the one before. The
// quotient stays below 2^50, where its four roundings err by less than a half.
function fillProducts(table: Int32Array, i: number, count: number, way: number, p: number): void {
  const reciprocal = 1 / p;
  for (let product = table[i], a = way > 0 ? i + 1 : i; count > 0; count -= 2) {
    const b = a + way, low = Math.imul(a, product), share = a * reciprocal;
    table[i += way] = lift(balanced(low, share * product, p), p);
    product = balanced(Math.imul(low, b), share * b * product, p);
    if (count > 1) table[i += way] = lift(product, p);
    a = b + way;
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
