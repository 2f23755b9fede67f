import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { checkInteger, checkNatural, type Integer, toBigint } from "../internal/integers.ts";
import { int32s, owned } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { leastRoot } from "../modular/square_root.ts";
import { powResidue } from "../numbers/reduction.ts";
import { compose, reversion, taylorShift } from "./composition.ts";
import { hasFactorials, overFactorials, reciprocals, timesFactorials } from "./factorials.ts";
import {
  exponential,
  inverse,
  logarithm,
  power,
  powerBySquaring,
  quotient,
  squareRoot,
} from "./newton.ts";
import { evaluate, interpolate } from "./points.ts";
import { checkLength, multiply, productLength } from "./product.ts";
import { quotientTerm, termIndex } from "./recurrences.ts";
import {
  addInto,
  derivative,
  head,
  multiplyEach,
  resized,
  scale,
  shifted,
  termsOf,
  trimmed,
} from "./terms.ts";
import { transformSize } from "./transform.ts";

/** A series, the terms of a polynomial, or a constant. */
export type SeriesLike = PowerSeries | Items<Integer> | Integer;

/** How many terms are wanted. It may be left out if an operand is cut off, for all that are known. */
type Count = [] | [n: number];

// Up to this power, multiplying out is faster than a logarithm and an exponential.
const FEW_FACTORS = 4;

// Stands for the terms of a series that is about to be given its own.
const NONE: Items<Integer> = [];

/**
 * A polynomial, or a power series that is cut off after some terms, modulo any integer in `[1, 2^31)`.
 * It never changes: each method gives a new one. What has no end, such as an inverse, takes the
 * number of terms wanted, up to 2^24, and is cut off there. Whatever is computed from it is cut off
 * too, and asking for a term that is not known throws. A method that needs a polynomial, such as
 * `evaluate`, takes the known terms as one.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const f = new PowerSeries([1, -1, -1], 998244353);
 * assert.deepEqual([...f.inv(6)], [1, 1, 2, 3, 5, 8]);
 * assert.deepEqual([...f.inv(6).mul([1, 1])], [1, 2, 3, 5, 8, 13]);
 * assert.deepEqual([...f.log(4).mul(-2).exp()], [...f.pow(-2, 4)]);
 * assert.throws(() => f.inv(6).get(6));
 *
 * const square = PowerSeries.interpolate([0, 1, 2], [1, 4, 9], 998244353);
 * assert.deepEqual([...square], [1, 2, 1]);
 * assert.deepEqual([...square.divMod([1, 1]).quotient], [1, 1]);
 * assert.deepEqual([...square.evaluate([9, 99])], [100, 10000]);
 * ```
 */
export class PowerSeries {
  readonly #mod: Modular;
  // Zeros that only fill a series up to its size need not be kept, so a short one stays cheap.
  #terms: Int32Array;
  #size = 0;
  // Whether the terms from the size on are unknown, and not zeros.
  #cut = false;

  /** The polynomial with these terms, from the constant up. O(n). */
  constructor(terms: Items<Integer>, modulus: Modular | number) {
    this.#mod = modularOf(modulus);
    this.#terms = terms === NONE ? terms as Int32Array : termsOf(terms, this.#mod);
    this.#size = this.#terms.length;
  }

  /** The product of any number of factors, with n terms in all. O(n log² n). */
  static product(factors: Items<SeriesLike>, modulus: Modular | number): PowerSeries {
    checkArity(arguments.length, 2);
    const one = new PowerSeries([1], modulus), list = arrayLike(factors), waiting = [one];
    const rank = (f: PowerSeries): number => transformSize(f.#terms.length - 1);
    // As in a binary counter, products of a like size are merged, so the ranks that wait fall.
    for (let i = 0; i < list.length; i++) {
      let f = one.#operand(list[i]);
      while (waiting.length > 0 && rank(waiting[waiting.length - 1]) <= rank(f)) {
        f = waiting.pop()!.mul(f);
      }
      waiting.push(f);
    }
    return waiting.reduceRight((product, f) => product.mul(f));
  }

  /**
   * The polynomial of n terms that is `values[i]` at `points[i]`, for n points that differ modulo a
   * prime. O(n log² n).
   */
  static interpolate(
    points: Items<Integer>,
    values: Items<Integer>,
    prime: Modular | number,
  ): PowerSeries {
    const series = new PowerSeries(values, prime), mod = series.#mod, xs = termsOf(points, mod);
    if (xs.length !== series.size) {
      refuse("interpolate", `there are ${series.size} values for ${xs.length} points`);
    }
    return series.#withCopy(interpolate(xs, series.#terms, mod), false);
  }

  /** How many terms it has, with any zeros at the end. */
  get size(): number {
    return this.#size;
  }

  /** The index of the last term that is not 0, or -1 if there is none. O(zeros at the end). */
  get degree(): number {
    return trimmed(this.#terms).length - 1;
  }

  /** The coefficient of x^i, which is 0 past the end of a polynomial. O(1). */
  get(i: number): number {
    checkNatural(i);
    if (i < this.#terms.length) return this.#terms[i];
    if (i >= this.#known()) {
      refuse(`get term ${i}`, `the series is cut off after ${this.size} terms`);
    }
    return 0;
  }

  /** The terms, in a new array. O(n). */
  toArray(): Int32Array {
    const terms = new Int32Array(this.#size);
    terms.set(this.#terms);
    return terms;
  }

  /** The terms, from the constant up. */
  [Symbol.iterator](): Iterator<number> {
    return this.toArray().values();
  }

  /** The series of the first `n` terms, cut off there. O(1). */
  truncate(n: number): PowerSeries {
    return this.#with(head(this.#terms, this.#count([n])), true, n);
  }

  /** The product with x^places. If `places` is negative, the lowest terms are dropped. O(n). */
  shift(places: number): PowerSeries {
    checkInteger(places);
    const moved = (size: number): number => checkLength(Math.max(size + places, 0));
    const terms = shifted(this.#terms, places, moved(this.#terms.length));
    return this.#with(terms, this.#cut, moved(this.#size));
  }

  /** The sum. O(n). */
  add(other: SeriesLike): PowerSeries {
    checkArity(arguments.length, 1);
    return this.#sum(this.#operand(other), 1);
  }

  /** The difference. O(n). */
  sub(other: SeriesLike): PowerSeries {
    checkArity(arguments.length, 1);
    return this.#sum(this.#operand(other), -1);
  }

  /** The product, or `n` terms of it. O(n log n). */
  mul(other: SeriesLike, ...n: Count): PowerSeries {
    const b = this.#operand(other), whole = n.length === 0 && !this.#cut && !b.#cut;
    const length = productLength(this.#terms, b.#terms), count = whole ? length : this.#count(n, b);
    const terms = multiply(this.#terms, b.#terms, this.#mod, 0, Math.min(count, length));
    return this.#with(terms, !whole, count);
  }

  /**
   * `n` terms of the quotient by a series whose constant has an inverse. A divisor that is only a
   * constant needs no `n`. O(n log n), or O(nk) if just k of the divisor's terms are not 0.
   */
  div(other: SeriesLike, ...n: Count): PowerSeries {
    const b = this.#operand(other), mod = this.#mod;
    if (b.size === 1 && !b.#cut) return this.mul(mod.inv(b.#terms[0]), ...n);
    return this.#with(quotient(this.#terms, b.#divisor(), this.#count(n, b), mod), true);
  }

  /** `n` terms of 1 over this, whose constant must have an inverse. It costs as `div` does. */
  inv(...n: Count): PowerSeries {
    return this.#with(inverse(this.#divisor(), this.#count(n), this.#mod), true);
  }

  /** Term `k` of the quotient of two polynomials, however far out it is. O(n log n log k). */
  quotientTerm(divisor: SeriesLike, k: Integer): number {
    const b = this.#operand(divisor), index = termIndex(k);
    if (this.#cut || b.#cut) this.#count([Number(index) + 1], b);
    return quotientTerm(this.#terms, b.#divisor(), index, this.#mod);
  }

  /** Division of polynomials. Neither result has zeros at its end. O(n log n). */
  divMod(divisor: SeriesLike): { quotient: PowerSeries; remainder: PowerSeries } {
    const mod = this.#mod, a = trimmed(this.#terms), b = trimmed(this.#operand(divisor).#terms);
    if (b.length === 0) refuse("divide", "the divisor is 0");
    const reversed = (f: Int32Array): Int32Array => resized(f, f.length).reverse();
    const count = Math.max(a.length - b.length + 1, 0), rest = b.length - 1;
    const whole = quotient(reversed(a), reversed(b), count, mod).reverse();
    const remainder = addInto(resized(a, rest), multiply(whole, b, mod, 0, rest), -1, mod);
    return { quotient: this.#with(whole, false), remainder: this.#with(trimmed(remainder), false) };
  }

  /**
   * `n` terms of the logarithm, modulo a prime of at least `n`. The constant must be 1. O(n log n),
   * or O(nk) if just k terms are not 0.
   */
  log(...n: Count): PowerSeries {
    if (this.get(0) !== 1) refuse("take the logarithm", `the constant is ${this.get(0)}, not 1`);
    return this.#withCopy(logarithm(this.#terms, this.#count(n), this.#mod), true);
  }

  /** `n` terms of the exponential. The constant must be 0. Its modulus and cost are those of `log`. */
  exp(...n: Count): PowerSeries {
    if (this.get(0) !== 0) refuse("take the exponential", `the constant is ${this.get(0)}, not 0`);
    return this.#with(exponential(this.#terms, this.#count(n), this.#mod), true);
  }

  /**
   * The power, or `n` terms of it. A negative exponent inverts. It costs as `log` does, and
   * O(n log n log exponent) unless the modulus is a prime of at least `n`.
   */
  pow(exponent: Integer, ...n: Count): PowerSeries {
    const k = toBigint(exponent), mod = this.#mod, a = this.#terms;
    const whole = n.length === 0 && !this.#cut && k >= 0n;
    const count = this.#count(whole ? [Math.max(a.length - 1, 0) * Number(k) + 1] : n);
    if (k < 0n) this.#divisor();
    if (k === 0n) return this.#with(int32s(count).fill(mod.of(1), 0, 1), !whole);
    const zeros = a.findIndex(Boolean), places = zeros && zeros * Number(k), rest = count - places;
    if (zeros < 0 || rest <= 0) return this.#with(int32s(count), !whole);
    let f = resized(a, Math.min(rest, a.length - zeros), zeros);
    if ((k < 0n || k > FEW_FACTORS) && hasFactorials(rest, mod)) {
      const unit = scale(f, mod.inv(a[zeros]), mod);
      f = scale(power(unit, mod.of(k), rest, mod), mod.pow(a[zeros], k), mod);
    } else f = powerBySquaring(k < 0n ? inverse(f, rest, mod) : f, k < 0n ? -k : k, rest, mod);
    return this.#with(places ? shifted(f, places, count) : f, !whole);
  }

  /**
   * `n` terms of a square root modulo an odd prime, or `undefined` if there is none. Of the two, it
   * is the one whose lowest term is less. If a series that is cut off starts with 2z zeros, z fewer
   * terms of its root are known. O(n log n).
   */
  sqrt(...n: Count): PowerSeries | undefined {
    const mod = this.#mod, a = this.#terms, first = a.findIndex(Boolean);
    if (!hasFactorials(3, mod)) {
      refuse(`take a square root modulo ${mod.modulus}`, "it is not an odd prime");
    }
    const places = Math.ceil((first < 0 ? this.#size : first) / 2);
    const count = Math.min(
      this.#count(n),
      this.#known() - (first < 0 ? this.#size - places : places),
    );
    const root = leastRoot(first < 0 ? 0 : a[first], mod.modulus, powResidue),
      rest = count - places;
    if (root === undefined || first > 0 && first % 2 === 1) return undefined;
    if (root === 0 || rest <= 0) return this.#with(int32s(count), true);
    const unit = scale(resized(a, rest, first), mod.inv(a[first]), mod);
    return this.#with(shifted(scale(squareRoot(unit, rest, mod), root, mod), places, count), true);
  }

  /** The derivative, which has one term fewer. O(n). */
  derivative(): PowerSeries {
    checkArity(arguments.length, 0);
    return this.#with(derivative(this.#terms, this.#mod), this.#cut, Math.max(this.#size - 1, 0));
  }

  /** The integral whose constant is 0, modulo a prime above the size. O(n). */
  integral(): PowerSeries {
    checkArity(arguments.length, 0);
    const mod = this.#mod, n = this.size + 1;
    return this.#with(
      multiplyEach(shifted(this.#terms, 1, n), reciprocals(n, mod), mod),
      this.#cut,
    );
  }

  /** Each term i over i!: from counts to their exponential generating function. O(n). */
  overFactorials(): PowerSeries {
    return this.#with(overFactorials(this.toArray(), this.#mod), this.#cut);
  }

  /** Undoes `overFactorials`. Both need a prime of at least the size. O(n). */
  timesFactorials(): PowerSeries {
    return this.#with(timesFactorials(this.toArray(), this.#mod), this.#cut);
  }

  /** The value at one point, in O(n), or at each of n points, in O(n log² n). */
  evaluate(point: Integer): number;
  evaluate(points: Items<Integer>): Int32Array;
  evaluate(at: Integer | Items<Integer>): number | Int32Array {
    checkArity(arguments.length, 1);
    const points = termsOf(typeof at === "object" ? at : [at], this.#mod);
    const values = evaluate(this.#terms, points, this.#mod);
    return typeof at === "object" ? owned(values) : values[0];
  }

  /** The polynomial f(x + c). O(n log n) modulo a prime of at least the size, else O(n log² n). */
  taylorShift(c: Integer): PowerSeries {
    return this.#withCopy(
      taylorShift(resized(this.#terms, this.#size), this.#mod.of(c), this.#mod),
      false,
    );
  }

  /**
   * `n` terms, up to 2^23, of f(g(x)), where f is this. If f is cut off, the constant of g must be 0.
   * O(n log² n).
   */
  compose(inner: SeriesLike, ...n: Count): PowerSeries {
    const g = this.#operand(inner), count = this.#count(n, g);
    if (this.#cut && g.get(0) !== 0) {
      refuse("compose", "the outer series is cut off, and the inner one does not start with 0");
    }
    return this.#withCopy(compose(this.#terms, head(g.#terms, count), count, this.#mod), true);
  }

  /**
   * `n` terms, up to 2^23, of the g with f(g(x)) = x, where f is this, modulo a prime of at least
   * `n`. Term 0 must be 0, and term 1 must not. O(n log² n).
   */
  compositionalInverse(...n: Count): PowerSeries {
    const count = this.#count(n);
    if (this.get(0) !== 0 || this.get(1) === 0) {
      refuse("invert the composition", "term 0 must be 0, and term 1 must not");
    }
    return this.#withCopy(
      count < 2 ? int32s(count) : reversion(this.#terms, count, this.#mod),
      true,
    );
  }

  // A series that takes over `terms`.
  #with(terms: Int32Array, cut: boolean, size = terms.length): PowerSeries {
    const series = new PowerSeries(NONE, this.#mod);
    series.#terms = terms;
    series.#size = size;
    series.#cut = cut;
    return series;
  }

  // The same after long work, whose scratch arrays share a buffer with `terms` and would live on.
  #withCopy(terms: Int32Array, cut: boolean): PowerSeries {
    return this.#with(terms.slice(), cut);
  }

  #known(): number {
    return this.#cut ? this.#size : Infinity;
  }

  #operand(other: SeriesLike): PowerSeries {
    const mod = this.#mod;
    if (!(other instanceof PowerSeries)) {
      return new PowerSeries(typeof other === "object" ? other : [other], mod);
    }
    if (other.#mod.modulus === mod.modulus) return other;
    refuse("combine the series", `their moduli are ${mod.modulus} and ${other.#mod.modulus}`);
  }

  // The number of terms to compute from this and any `other` operand.
  #count(given: Count, other: PowerSeries = this): number {
    checkArity(given.length, 1);
    const known = Math.min(this.#known(), other.#known()), n = given.length ? given[0] : known;
    if (!given.length && n === Infinity) {
      refuse("compute a series without end", "say how many terms");
    }
    if (n > known) refuse(`compute ${n} terms`, `an operand is cut off after ${known}`);
    if (n > 2 ** 24) refuse(`compute ${n} terms`, "the limit is 2^24");
    checkSize(n);
    return n;
  }

  #divisor(): Int32Array {
    if (this.get(0) === 0 && this.#mod.modulus > 1) {
      refuse("divide by the series", "its constant is 0");
    }
    return this.#terms.length > 0 ? this.#terms : int32s(1);
  }

  #sum(b: PowerSeries, sign: number): PowerSeries {
    const known = Math.min(this.#known(), b.#known());
    const length = Math.min(known, Math.max(this.#terms.length, b.#terms.length));
    const terms = addInto(resized(this.#terms, length), b.#terms, sign, this.#mod);
    return known < Infinity ? this.#with(terms, true, known) : this.#with(terms, false);
  }
}
