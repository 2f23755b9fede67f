// Congruences with a modulus of any size. Below 2^31, `Modular` is the faster tool.

import { refuse } from "../internal/checks.ts";
import { floorMod } from "../numbers/division.ts";
import { extendedGcd } from "../numbers/gcd.ts";
import { checkAlike, type Integer, like, toBigint } from "../internal/integers.ts";
import { Modular, notInvertible } from "./modular.ts";

/**
 * `base` to the power `exponent`, modulo any positive integer. A negative exponent inverts.
 * O(log exponent).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(powMod(2, 100, 1e12), 496703205376);
 * assert.equal(invMod(3n, 10n ** 18n), 666666666666666667n);
 * ```
 */
export function powMod(base: number, exponent: Integer, modulus: number): number;
export function powMod(base: bigint, exponent: Integer, modulus: bigint): bigint;
export function powMod(base: Integer, exponent: Integer, modulus: Integer): Integer {
  checkCongruence(base, modulus);
  if (modulus < 2 ** 31) {
    const mod = new Modular(Number(modulus));
    return like(base, mod.pow(mod.of(base), exponent));
  }
  const m = BigInt(modulus), power = toBigint(exponent);
  const factor = power < 0n ? invMod(BigInt(base), m) : floorMod(BigInt(base), m);
  let result = 1n;
  for (const bit of (power < 0n ? -power : power).toString(2)) {
    result = result * result % m;
    if (bit === "1") result = result * factor % m;
  }
  return like(base, result);
}

/** The `x` in `[0, modulus)` with `a * x ≡ 1`. Throws unless the two are coprime. O(log modulus). */
export function invMod(a: number, modulus: number): number;
export function invMod(a: bigint, modulus: bigint): bigint;
export function invMod(a: Integer, modulus: Integer): Integer {
  checkCongruence(a, modulus);
  if (typeof a === "number" && modulus < 2 ** 31) return new Modular(modulus as number).inv(a);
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
 * moduli need not be coprime. With numbers, it throws if their least common multiple passes
 * 2^53 - 1. No congruences at all give the numbers 0 and 1. O(n log lcm).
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
  remainders: ArrayLike<number>,
  moduli: ArrayLike<number>,
): Congruence<number> | undefined;
export function crt(
  remainders: ArrayLike<bigint>,
  moduli: ArrayLike<bigint>,
): Congruence<bigint> | undefined;
export function crt(
  remainders: ArrayLike<Integer>,
  moduli: ArrayLike<Integer>,
): Congruence<Integer> | undefined {
  if (remainders.length !== moduli.length) {
    refuse("solve the congruences", `${remainders.length} remainders for ${moduli.length} moduli`);
  }
  for (let i = 0; i < moduli.length; i++) checkCongruence(remainders[i], moduli[i]);
  let remainder = like(moduli[0], 0), modulus = like(moduli[0], 1);
  for (let i = 0; i < moduli.length; i++) {
    const m = moduli[i] as number, { gcd, x } = extendedGcd(modulus, m);
    const gap = floorMod(remainders[i] as number, m) - remainder;
    if (gap % gcd) return undefined;
    // Each step of `modulus * x` closes `gcd` of the gap, and keeps the earlier congruences.
    const period = m / gcd;
    remainder += modulus * productMod(gap / gcd, x, period);
    modulus = like(m, modulus * period);
  }
  return { remainder, modulus };
}

function productMod(a: number, b: number, m: number): number {
  const product = a * b;
  if (typeof product === "bigint" || Number.isSafeInteger(product)) return floorMod(product, m);
  return Number(floorMod(BigInt(a) * BigInt(b), BigInt(m)));
}

function checkCongruence(value: Integer, modulus: Integer): void {
  checkAlike(value, modulus);
  if (modulus < 1) refuse(`use modulus ${modulus}`, "it is not positive");
}
