import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { factorize } from "../numbers/factorize.ts";
import { mulMod, powResidue } from "../numbers/reduction.ts";
import { canPick, TABLE_LIMIT } from "./binomials.ts";
import { Modular, modularOf } from "./modular.ts";

/**
 * Binomial coefficients modulo any integer in `[1, 2^31)`. For each prime power in the modulus, a
 * table grows to the lesser of it and `n`, which must be below 2^25. For a prime, `Binomials` is
 * faster.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const binomials = new CompositeBinomials(1000);
 * assert.equal(binomials.choose(20, 10), 756);
 * assert.equal(binomials.choose(10n ** 18n + 3n, 2), 3);
 * ```
 */
export class CompositeBinomials {
  readonly #mod: Modular;
  readonly #parts: PrimePower[];
  // Each is 1 modulo its prime power, and 0 modulo the others.
  readonly #weights: number[];

  constructor(modulus: Modular | number) {
    const m = (this.#mod = modularOf(modulus)).modulus, primes = factorize(m);
    this.#parts = [...new Set(primes)].map((p) =>
      new PrimePower(p, primes.lastIndexOf(p) - primes.indexOf(p) + 1)
    );
    this.#weights = this.#parts.map(({ mod }) => m / mod.modulus * mod.inv(m / mod.modulus));
  }

  /** The ways to pick `k` of `n` things. It is 0 unless `0 <= k <= n`. O(log n) for each prime. */
  choose(n: Integer, k: Integer): number {
    if (arguments.length > 2) refuse("choose", "it takes only n and k; for more parts, multiply");
    if (!canPick(n, k)) return 0;
    const mod = this.#mod, parts = this.#parts;
    let count = 0;
    for (let i = 0; i < parts.length; i++) {
      count = mod.add(count, mod.mul(parts[i].choose(n, k), this.#weights[i]));
    }
    return count;
  }
}

// Without its factors p, n! is the product over n, n / p, n / p², ... of the integers up to each that p
// does not divide. Those repeat with the modulus, and a whole period multiplies to 1 or -1.
class PrimePower {
  readonly mod: Modular;
  readonly #prime: number = 2;
  readonly #exponent: number = 1;
  // A bigint is taken this many digits at a time: its remainder by `#window` decides them, and
  // dividing by `#chunk` drops them.
  readonly #digits: number = 0;
  readonly #chunk: bigint;
  readonly #window: bigint;
  // Cell i holds the product of the integers up to i that p does not divide.
  #products = int32s(1).fill(1);

  constructor(prime: number, exponent: number) {
    const m = Math.round(prime ** exponent);
    this.mod = new Modular(m), this.#prime = prime, this.#exponent = exponent;
    let span = 1, digits = 1;
    for (; m * span * prime <= Number.MAX_SAFE_INTEGER; span *= prime) digits++;
    this.#digits = digits,
      this.#chunk = BigInt(span) * BigInt(prime),
      this.#window = BigInt(m * span);
  }

  choose(n: Integer, k: Integer): number {
    const p = this.#prime, m = this.mod.modulus, reciprocal = 1 / m;
    if (n >= this.#products.length && m > this.#products.length) this.#cover(n);
    const products = this.#products;
    let top = 1, bottom = 1, factors = 0, periods = 0;
    let rest = typeof n === "bigint" ? n - BigInt(k) : n - Number(k);
    while (true) {
      const wide = typeof n === "bigint" && n >= this.#window;
      let a = this.#lowPart(n, wide), b = this.#lowPart(k, wide), c = this.#lowPart(rest, wide);
      for (let left = wide ? this.#digits : 64; left > 0 && a + b + c > 0; left--) {
        const x = a - Math.floor(a / m) * m | 0, y = b - Math.floor(b / m) * m | 0;
        const z = c - Math.floor(c / m) * m | 0, excess = x - y - z;
        // Each carry in k + (n - k) is a factor p.
        factors += +(excess !== 0 && excess !== -m), periods ^= +(excess < 0);
        if (factors >= this.#exponent) return 0;
        top = mulMod(products[x], top, m, reciprocal);
        bottom = mulMod(mulMod(products[y], products[z], m, reciprocal), bottom, m, reciprocal);
        a = Math.floor(a / p), b = Math.floor(b / p), c = Math.floor(c / p);
      }
      if (!wide) break;
      n = BigInt(n) / this.#chunk, k = BigInt(k) / this.#chunk, rest = BigInt(rest) / this.#chunk;
    }
    if (periods && (p > 2 || m === 4)) top = m - top;
    return this.mod.mul(this.mod.div(top, bottom), powResidue(p, factors, m));
  }

  #lowPart(value: Integer, wide: boolean): number {
    return Number(wide ? BigInt(value) % this.#window : value);
  }

  #cover(n: Integer): void {
    const m = this.mod.modulus, known = this.#products.length, last = Math.min(Number(n), m - 1);
    if (last >= TABLE_LIMIT) refuse(`choose from ${n}`, `it and the factor ${m} are 2^25 or more`);
    const products = int32s(Math.min(Math.max(last + 1, 2 * known), m, TABLE_LIMIT));
    products.set(this.#products);
    for (let i = known; i < products.length; i++) {
      products[i] = i % this.#prime ? mulMod(i, products[i - 1], m, 1 / m) : products[i - 1];
    }
    this.#products = products;
  }
}
