// Congruences with a modulus of any size. Below 2^31, `Modular` is the faster tool.

import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { Barrett, Words } from "../numbers/barrett.ts";
import { floorMod } from "../numbers/division.ts";
import { extendedGcd } from "../numbers/gcd.ts";
import { checkInteger, type Integer, like, toBigint } from "../internal/integers.ts";
import { isWide } from "../internal/wide.ts";
import { Modular, notInvertible } from "./modular.ts";

/**
 * `base` to the power `exponent`, modulo any positive integer. A negative exponent inverts.
 * The result is a bigint if the base or the modulus is one. O(log exponent).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(powMod(2, 100, 1e12), 496703205376);
 * assert.equal(invMod(3n, 10n ** 18n), 666666666666666667n);
 * ```
 */
export function powMod(base: number, exponent: Integer, modulus: Modular | number): number;
export function powMod(base: bigint, exponent: Integer, modulus: Modular | Integer): bigint;
export function powMod(base: Integer, exponent: Integer, modulus: bigint): bigint;
export function powMod(base: Integer, exponent: Integer, modulus: Modular | Integer): Integer {
  modulus = checkedModulus(base, modulus);
  const model = typeof base === "bigint" ? base : modulus;
  if (modulus < 2 ** 31) return like(model, new Modular(Number(modulus)).pow(base, exponent));
  const m = BigInt(modulus), power = toBigint(exponent);
  const factor = power < 0n ? invMod(BigInt(base), m) : floorMod(BigInt(base), m);
  const bits = (power < 0n ? -power : power).toString(2);
  if (m <= 0xffffffffffffffffn) {
    const nearest = new Barrett(new Words(m)).pow(new Words(factor).toLimbs(), bits).toBigint();
    return like(model, nearest < 0n ? nearest + m : nearest);
  }
  let result = 1n;
  for (const bit of bits) {
    result = result * result % m;
    if (bit === "1") result = result * factor % m;
  }
  return like(model, result);
}

/** The `x` in `[0, modulus)` with `a * x ≡ 1`. Throws unless the two are coprime. O(log modulus). */
export function invMod(a: number, modulus: Modular | number): number;
export function invMod(a: bigint, modulus: Modular | Integer): bigint;
export function invMod(a: Integer, modulus: bigint): bigint;
export function invMod(a: Integer, modulus: Modular | Integer): Integer {
  modulus = checkedModulus(a, modulus);
  if (typeof a === "bigint" || typeof modulus === "bigint") {
    a = BigInt(a), modulus = BigInt(modulus);
  } else if (modulus < 2 ** 31) return new Modular(modulus).inv(a);
  const { gcd, x } = extendedGcd(a as number, modulus as number);
  if (gcd > 1) notInvertible(a, modulus, gcd);
  return floorMod(x, modulus as number);
}

/** The integers that leave `remainder`, which is in `[0, modulus)`, when divided by `modulus`. */
export interface Congruence<T> {
  remainder: T;
  modulus: T;
}

/**
 * Solves `x ≡ remainders[i] (mod moduli[i])` for all `i`, or gives `undefined` if nothing does. The
 * moduli need not be coprime. The result is in bigints if any operand is one. With numbers, it
 * throws if the least common multiple of the moduli passes 2^53 - 1. No congruences at all give
 * the numbers 0 and 1. O(n log lcm).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(crt([2, 3], [3, 5]), { remainder: 8, modulus: 15 });
 * assert.equal(crt([0n, 1n], [2n, 4n]), undefined);
 * ```
 */
export function crt(
  remainders: Items<number>,
  moduli: Items<Modular | number>,
): Congruence<number> | undefined;
export function crt(
  remainders: Items<bigint>,
  moduli: Items<Modular | Integer>,
): Congruence<bigint> | undefined;
export function crt(
  remainders: Items<Integer>,
  moduli: Items<bigint>,
): Congruence<bigint> | undefined;
export function crt(
  remainders: Items<Integer>,
  moduli: Items<Modular | Integer>,
): Congruence<Integer> | undefined {
  const rests = arrayLike(remainders), given = arrayLike(moduli), sizes = [];
  if (rests.length !== given.length) {
    refuse("solve the congruences", `${rests.length} remainders for ${given.length} moduli`);
  }
  for (let i = 0; i < given.length; i++) sizes.push(checkedModulus(rests[i], given[i]));
  const model = isWide(rests) || isWide(given) ? 0n : 0;
  let remainder = like(model, 0), modulus = like(model, 1);
  for (let i = 0; i < sizes.length; i++) {
    const m = like(model, sizes[i]), { gcd, x } = extendedGcd(modulus, m);
    const gap = floorMod(like(model, rests[i]), m) - remainder;
    if (gap % gcd) return undefined;
    // Each step of `modulus * x` closes `gcd` of the gap, and keeps the earlier congruences.
    const period = m / gcd;
    remainder += modulus * productMod(gap / gcd, x, period);
    modulus = like(m, modulus * period);
  }
  return { remainder, modulus };
}

/** The residue of an integer of either type, as a number. */
export function remainderOf(value: Integer, m: number): number {
  return Number(floorMod(value as number, like(value, m)));
}

/** `a * b mod m`, exactly, for three numbers or three bigints. */
export function productMod(a: number, b: number, m: number): number {
  const product = a * b;
  if (typeof product === "bigint" || Number.isSafeInteger(product)) return floorMod(product, m);
  return Number(floorMod(BigInt(a) * BigInt(b), BigInt(m)));
}

/** The integer that `modulus` stands for, after checking it and the `value` that goes with it. */
export function checkedModulus(value: Integer, modulus: Modular | Integer): Integer {
  if (typeof value !== "bigint") checkInteger(value);
  if (modulus instanceof Modular) return modulus.modulus;
  if (typeof modulus !== "bigint") checkInteger(modulus);
  if (modulus < 1) refuse(`use modulus ${modulus}`, "it is not positive");
  return modulus;
}
