import { refuse } from "../internal/checks.ts";
import { abs, type Integer, toBigint } from "../internal/integers.ts";
import { bitLength } from "./bits.ts";
import { ceilDiv, floorDiv } from "./division.ts";
import { gcd } from "./gcd.ts";

/** A `Fraction`, or an integer of either type. */
export type Rational = Fraction | Integer;

/**
 * An exact ratio of integers of any size, which never changes. It is in lowest terms with a positive
 * denominator. `<`, `+` and the like throw, and `===` tells objects apart: use the methods. Each
 * new fraction costs a gcd, O(log) of its terms.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const half = new Fraction(1, 3).add(new Fraction(1, 6));
 * assert.equal(`${half}`, "1/2");
 * assert.deepEqual([half.numerator, half.denominator], [1n, 2n]);
 * assert.equal(half.mul(-7).floor(), -4n);
 * assert.equal(half.compare(new Fraction(10n ** 18n, 2n * 10n ** 18n + 1n)), 1);
 * ```
 */
export class Fraction {
  /** It carries the sign. */
  readonly numerator: bigint;
  /** At least 1. */
  readonly denominator: bigint;

  /** `numerator / denominator`, by default over 1. Throws if the denominator is 0. */
  constructor(numerator: Integer, denominator?: Integer);
  constructor(numerator: Integer, denominator: Integer) {
    const top = toBigint(numerator), bottom = arguments.length < 2 ? 1n : toBigint(denominator);
    if (bottom === 0n) refuse(`divide ${top}`, "the divisor is 0");
    const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
    this.numerator = top / common;
    this.denominator = bottom / common;
  }

  /** This plus each of `terms`. */
  add(...terms: Rational[]): Fraction {
    return fold(this, terms, (a, b, c, d) => new Fraction(a * d + c * b, b * d));
  }

  /** This minus each of `terms`. */
  sub(...terms: Rational[]): Fraction {
    return fold(this, terms, (a, b, c, d) => new Fraction(a * d - c * b, b * d));
  }

  /** This times each of `factors`. */
  mul(...factors: Rational[]): Fraction {
    return fold(this, factors, (a, b, c, d) => new Fraction(a * c, b * d));
  }

  /** This over each of `divisors`. Throws if one is 0. */
  div(...divisors: Rational[]): Fraction {
    return fold(this, divisors, (a, b, c, d) => new Fraction(a * d, b * c));
  }

  /** -1, 0 or 1 as this is less than, equal to or greater than `other`, which may be infinite. O(1). */
  compare(other: Rational): number {
    if (other === Infinity || other === -Infinity) return -Math.sign(other);
    const { numerator, denominator } = fractionOf(other);
    const left = this.numerator * denominator, right = numerator * this.denominator;
    return left < right ? -1 : +(left > right);
  }

  /** The greatest integer that is not above this. */
  floor(): bigint {
    return floorDiv(this.numerator, this.denominator);
  }

  /** The least integer that is not below this. */
  ceil(): bigint {
    return ceilDiv(this.numerator, this.denominator);
  }

  /** This as a double, to within a few roundings, however long the terms are. */
  toNumber(): number {
    const { numerator, denominator } = this;
    const top = excessBits(abs(numerator)), bottom = excessBits(denominator);
    const ratio = Number(numerator >> BigInt(top)) / Number(denominator >> BigInt(bottom));
    return ratio * 2 ** (top - bottom);
  }

  /** The text `numerator/denominator`, even where the denominator is 1. */
  toString(): string {
    return `${this.numerator}/${this.denominator}`;
  }

  /** Throws, since an operator would round the fraction, or compare its text. */
  valueOf(): never {
    refuse(`apply an operator to the fraction ${this}`, "use compare, add, mul or toNumber");
  }
}

function fractionOf(value: Rational): Fraction {
  return value instanceof Fraction ? value : new Fraction(value);
}

// Takes `first`, as a / b, through each of `operands`, as c / d.
function fold(
  first: Fraction,
  operands: Rational[],
  step: (a: bigint, b: bigint, c: bigint, d: bigint) => Fraction,
): Fraction {
  for (const operand of operands) {
    const { numerator, denominator } = fractionOf(operand);
    first = step(first.numerator, first.denominator, numerator, denominator);
  }
  return first;
}

// How many low bits of `size` a double has no use for.
function excessBits(size: Integer): number {
  return Math.max(bitLength(size) - 64, 0);
}
