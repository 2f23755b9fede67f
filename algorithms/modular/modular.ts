import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer } from "../internal/integers.ts";

/**
 * Arithmetic on plain numbers modulo any integer in `[1, 2^31)`. Every result is in `[0, modulus)`.
 * An operand may be any integer up to 2^53 - 1 in size, though one in `[0, modulus)` is fastest.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const mod = new Modular(998244353);
 * assert.equal(mod.mul(123456789, 987654321), 263684735);
 * assert.equal(mod.mul(mod.div(1, 3), 6), 2);
 * assert.equal(mod.of(-1), 998244352);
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

  /** The residue of `value`, which is never negative. O(1). */
  of(value: number | bigint): number {
    const m = this.modulus;
    if (typeof value === "bigint") return lift(Number(value % BigInt(m)), m);
    if ((value | 0) === value && value >>> 0 < m >>> 0) return value | 0;
    checkInteger(value);
    return lift(value - Math.trunc(value / m) * m | 0, m);
  }

  /** `a + b`. O(1). */
  add(a: number, b: number): number {
    const m = this.modulus;
    if (!areResidues(a, b, m)) a = this.of(a), b = this.of(b);
    return lift((a | 0) + (b | 0) - m | 0, m);
  }

  /** `a - b`. O(1). */
  sub(a: number, b: number): number {
    const m = this.modulus;
    if (!areResidues(a, b, m)) a = this.of(a), b = this.of(b);
    return lift((a | 0) - (b | 0) | 0, m);
  }

  /** `a * b`. O(1). */
  mul(a: number, b: number): number {
    const m = this.modulus;
    if (!areResidues(a, b, m)) a = this.of(a), b = this.of(b);
    return mulMod(a, b, m, this.#reciprocal);
  }

  /** `base` to the power `exponent`, where 0^0 is 1. A negative one inverts. O(log exponent). */
  pow(base: number, exponent: number | bigint): number {
    if (exponent < 0) return this.pow(this.inv(base), -exponent);
    const m = this.modulus, reciprocal = this.#reciprocal;
    let square = this.of(base), result = 1 % m;
    if (typeof exponent === "bigint") {
      for (const bit of exponent.toString(2)) {
        result = mulMod(result, result, m, reciprocal);
        if (bit === "1") result = mulMod(result, square, m, reciprocal);
      }
      return result;
    }
    checkInteger(exponent);
    for (let rest = exponent; rest > 0; rest = Math.floor(rest / 2)) {
      if (rest & 1) result = mulMod(result, square, m, reciprocal);
      square = mulMod(square, square, m, reciprocal);
    }
    return result;
  }

  /** The `x` with `a * x = 1`. Throws unless `a` is coprime to the modulus. O(log modulus). */
  inv(a: number): number {
    const m = this.modulus;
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

  /** `a / b`. Throws unless `b` is coprime to the modulus. O(log modulus). */
  div(a: number, b: number): number {
    return this.mul(a, this.inv(b));
  }
}

/** The arithmetic of a modulus that is given either way. */
export function modularOf(modulus: Modular | number): Modular {
  return modulus instanceof Modular ? modulus : new Modular(modulus);
}

/** Throws the error for an `a` that shares `divisor` with the modulus. */
export function notInvertible(a: Integer, modulus: Integer, divisor: Integer): never {
  refuse(`invert ${a} modulo ${modulus}`, `both are multiples of ${divisor}`);
}

function areResidues(a: number, b: number, m: number): boolean {
  return (a | 0) === a && (b | 0) === b && a >>> 0 < m >>> 0 && b >>> 0 < m >>> 0;
}

/** Moves `value` from `[-m, m)` into `[0, m)`, without a branch. Unchecked. */
export function lift(value: number, m: number): number {
  return value + (value >> 31 & m) | 0;
}

/**
 * `a * b mod m` for residues, given `1 / m`. Unchecked. Doubles give the quotient to within 0.501,
 * so the remainder lies in `(-m, m)` and its low 32 bits, which `Math.imul` gives, are all of it.
 */
export function mulMod(a: number, b: number, m: number, reciprocal: number): number {
  const quotient = a * reciprocal * b + 0.5 | 0;
  return lift(Math.imul(a, b) - Math.imul(quotient, m) | 0, m);
}

/**
 * The residue nearest to zero of an integer that is too large to hold, from its `low` 32 bits and
 * its approximate `quotient` by `m`, which is below 2^51 in size. Unchecked.
 */
export function balanced(low: number, quotient: number, m: number): number {
  // Near 1.5 * 2^52 every double is whole, so going there and back rounds faster than Math.round.
  return low - Math.imul(quotient + 6755399441055744 - 6755399441055744 | 0, m) | 0;
}
