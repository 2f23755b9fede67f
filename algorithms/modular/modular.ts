import { isCallback, isFromMap } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { checkInteger, type Integer } from "../internal/integers.ts";
import type { Rational } from "../numbers/fraction.ts";
import { lift, mulMod, powResidue } from "../numbers/reduction.ts";

/**
 * Arithmetic on plain numbers modulo any integer in `[1, 2^31)`. Every result is in `[0, modulus)`.
 * An operand may be any integer up to 2^53 - 1 in size, a bigint or a `Fraction`, though a number in
 * `[0, modulus)` is fastest.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const mod = new Modular(998244353);
 * assert.equal(mod.mul(123456789, 987654321), 263684735);
 * assert.equal(mod.mul(mod.div(1, 3), 6, 10), 20);
 * assert.equal(mod.of(-1), 998244352);
 * assert.equal(mod.sum([10n ** 18n, 1]), 716070899);
 *
 * const ways = [1, 998244352];
 * mod.addTo(ways, 1, 5);
 * assert.deepEqual(ways, [1, 4]);
 * ```
 */
export class Modular {
  // A field that starts as undefined stays boxed in V8, so these start as numbers of the right kind.
  readonly modulus: number = 1;
  readonly #reciprocal: number = 0.5;

  constructor(modulus: number) {
    if (typeof modulus !== "number" || (modulus | 0) !== modulus || modulus < 1) {
      refuse(`use modulus ${modulus}`, "it is not an integer number in [1, 2^31)");
    }
    this.modulus = modulus | 0;
    this.#reciprocal = 1 / modulus;
  }

  /** The residue of `value`, which is never negative. O(1), or O(log modulus) for a fraction. */
  of(value: Rational): number;
  of(value: Rational, extra?: unknown, all?: unknown): number {
    const m = this?.modulus;
    if (extra !== undefined) checkResidueCall(this, value, extra, all);
    if (typeof value !== "number" || typeof m !== "number") return otherResidue(this, value);
    if ((value | 0) === value && value >>> 0 < m >>> 0) return value | 0;
    checkInteger(value);
    return reduced(value, m);
  }

  // `add`, `sub` and `mul` spell out the case of two residues, and leave all else to one call: V8
  // inlines only so many bytes into a formula. `apply` passes `arguments` on without making it.

  /** The sum of any number of terms. O(1) each. */
  add(...terms: Rational[]): number;
  add(a: number, b: number): number {
    if (arguments.length === 2 && typeof a === "number" && typeof b === "number") {
      const m = this?.modulus;
      if (a === a >>> 0 && b === b >>> 0 && a < m && b < m) {
        const sum = a + b - m | 0;
        return sum + (m & sum >> 31) | 0;
      }
    }
    return addAny.apply(this, arguments as never);
  }

  /** `a - b`, minus any further terms. O(1) each. */
  sub(a: Rational, b: Rational, ...terms: Rational[]): number;
  sub(a: number, b: number): number {
    if (arguments.length === 2 && typeof a === "number" && typeof b === "number") {
      const m = this?.modulus;
      if (a === a >>> 0 && b === b >>> 0 && a < m && b < m) {
        const difference = a - b | 0;
        return difference + (m & difference >> 31) | 0;
      }
    }
    return subAny.apply(this, arguments as never);
  }

  /** The product of any number of factors. O(1) each. */
  mul(...factors: Rational[]): number;
  mul(a: number, b: number): number {
    if (arguments.length === 2 && typeof a === "number" && typeof b === "number") {
      const m = this?.modulus;
      if (a === a >>> 0 && b === b >>> 0 && a < m && b < m) {
        const rest = Math.imul(a, b) - Math.imul(a * this.#reciprocal * b + 0.5 | 0, m) | 0;
        return rest + (m & rest >> 31) | 0;
      }
    }
    return mulAny.apply(this, arguments as never);
  }

  /** The sum of the items of an array or another iterable. O(n). */
  sum(terms: Items<Rational>): number {
    const m = attached(this).modulus, all = arrayLike(terms);
    let total = 0;
    for (let i = 0; i < all.length; i++) total = lift(total + this.of(all[i]) - m | 0, m);
    return total;
  }

  /** The product of the items of an array or another iterable. O(n). */
  product(factors: Items<Rational>): number {
    const m = attached(this).modulus, all = arrayLike(factors);
    let total = all.length > 0 ? this.of(all[0]) : 1 % m;
    for (let i = 1; i < all.length; i++) {
      total = mulMod(this.of(all[i]), total, m, this.#reciprocal);
    }
    return total;
  }

  /** Adds the terms to `cells[i]`, as `+=` would. For a table, `cells` is a row. O(1) each. */
  addTo(cells: Cells, i: number, term: Rational, ...terms: Rational[]): void {
    checkIndex(i, cells.length);
    if (terms.length > 0) term = attached(this).add(term, ...terms);
    const old = cells[i], total = cells[i] = attached(this).add(old, term);
    if (cells[i] === total) return;
    cells[i] = old;
    refuse(`store the residue ${total}`, "the array cannot hold it");
  }

  /** `base` to the power `exponent`, where 0^0 is 1. A negative one inverts. O(log exponent). */
  pow(base: Rational, exponent: Integer): number {
    const m = attached(this).modulus;
    if (arguments.length > 2) refuse("take a power", "pow takes only a base and an exponent");
    if (exponent < 0) return this.pow(this.inv(base), -exponent);
    const factor = this.of(base);
    if (typeof exponent !== "bigint") {
      checkInteger(exponent);
      return powResidue(factor, exponent, m);
    }
    let result = 1 % m;
    for (const bit of exponent.toString(2)) {
      result = mulMod(result, result, m, this.#reciprocal);
      if (bit === "1") result = mulMod(result, factor, m, this.#reciprocal);
    }
    return result;
  }

  /** The `x` with `a * x = 1`. Throws unless `a` is coprime to the modulus. O(log modulus). */
  inv(a: Rational): number {
    const m = attached(this).modulus;
    if (arguments.length === 2) refuse("invert", "inv takes no modulus; for another, use invMod");
    // Euclid's algorithm, keeping r = a * x and s = a * y.
    let r = m | 0, s = this.of(a) | 0, x = 0, y = 1;
    while (s !== 0) {
      const quotient = r / s | 0;
      const nextS = r - Math.imul(quotient, s) | 0, nextY = x - Math.imul(quotient, y) | 0;
      r = s, s = nextS, x = y, y = nextY;
    }
    if (r !== 1) notInvertible(a, m, r);
    return lift(x, m);
  }

  /** `a / b`, over any further divisors. Throws unless all are coprime to the modulus. O(log). */
  div(a: Rational, b: Rational, ...divisors: Rational[]): number {
    if (divisors.length > 0) b = attached(this).product(operands(a, b, ...divisors).slice(1));
    return attached(this).mul(a, this.inv(b));
  }
}

/** An array or a typed array of numbers. */
type Cells = { readonly length: number; [i: number]: number };

let lastMade: Modular | undefined;

/** The arithmetic of a modulus that is given either way. Calls in a row for one number share it. */
export function modularOf(modulus: Modular | number): Modular {
  if (modulus instanceof Modular) return modulus;
  return lastMade && lastMade.modulus === modulus ? lastMade : lastMade = new Modular(modulus);
}

/** Throws the error for an `a` that shares `divisor` with the modulus. */
export function notInvertible(a: Rational, modulus: Integer, divisor: Integer): never {
  refuse(`invert ${a} modulo ${modulus}`, `both are multiples of ${divisor}`);
}

// Returns `mod`, the `this` of a method, which is lost if the method was passed as a callback.
function attached(mod: Modular): Modular {
  if (mod instanceof Modular) return mod;
  refuse(
    "call a method apart from its Modular",
    "write (a, b) => mod.add(a, b), or mod.sum(items)",
  );
}

function checkResidueCall(mod: Modular, value: Rational, extra: unknown, all: unknown): void {
  if (attached(mod) && isFromMap(value, [extra, all])) return;
  refuse("take a residue", "of takes one value; for a quotient, use div");
}

function otherResidue(mod: Modular, value: Rational): number {
  const m = attached(mod).modulus;
  if (typeof value === "bigint") return lift(Number(value % BigInt(m)), m);
  // Going by its fields keeps `Fraction` out of the bundles that have none.
  if (typeof value === "object" && value?.denominator) {
    return mod.div(value.numerator, value.denominator);
  }
  refuse(`use ${value}`, "it is not an integer or a fraction");
}

// The residue of an integer up to 2^53 - 1 in size.
function reduced(value: number, m: number): number {
  return lift(value - Math.trunc(value / m) * m | 0, m);
}

// These three are short enough to be inlined for two numbers, and pass any other operands on.
function addAny(this: Modular, a: number, b: number): number {
  const m = arguments.length === 2 && this?.modulus;
  if (typeof m !== "number" || !Number.isSafeInteger(a) || !Number.isSafeInteger(b)) {
    return addAll.apply(this, arguments as never);
  }
  return lift(reduced(a, m) + reduced(b, m) - m | 0, m);
}

function subAny(this: Modular, a: number, b: number): number {
  const m = arguments.length === 2 && this?.modulus;
  if (typeof m !== "number" || !Number.isSafeInteger(a) || !Number.isSafeInteger(b)) {
    return subAll.apply(this, arguments as never);
  }
  return lift(reduced(a, m) - reduced(b, m) | 0, m);
}

function mulAny(this: Modular, a: number, b: number): number {
  const m = arguments.length === 2 && this?.modulus;
  if (typeof m !== "number" || !Number.isSafeInteger(a) || !Number.isSafeInteger(b)) {
    return mulAll.apply(this, arguments as never);
  }
  return mulMod(reduced(a, m), reduced(b, m), m, 1 / m);
}

// Three operands are common in hot loops, so they make no array.
function addAll(this: Modular, a: Rational, b: Rational, c: Rational): number {
  if (arguments.length === 3 && this) return this.add(this.add(a, b), c);
  return attached(this).sum(operands(...arguments));
}

function subAll(this: Modular, a: Rational, b: Rational, ...terms: Rational[]): number {
  return attached(this).sub(this.of(a), this.sum(operands(a, b, ...terms).slice(1)));
}

function mulAll(this: Modular, a: Rational, b: Rational, c: Rational): number {
  if (arguments.length === 3 && this) return this.mul(this.mul(a, b), c);
  return attached(this).product(operands(...arguments));
}

// The arguments, without the index and the array that `reduce` passes to a bound method.
function operands(...args: Rational[]): Rational[] {
  return isCallback(args, 2) ? args.slice(0, 2) : args;
}
