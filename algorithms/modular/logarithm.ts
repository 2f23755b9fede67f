import { refuse } from "../internal/checks.ts";
import { type Integer, like } from "../internal/integers.ts";
import { cells, int32s } from "../internal/slab.ts";
import { gcd } from "../numbers/gcd.ts";
import { mulMod } from "../numbers/reduction.ts";
import { checkedModulus, invMod, productMod, remainderOf } from "./congruences.ts";
import type { Modular } from "./modular.ts";

/**
 * The least `k >= 0` with `base^k ≡ target`, modulo any integer from 1 to 10^13, or `undefined` if
 * there is none. 0^0 is 1. The result is a bigint if the base or the modulus is one. O(√modulus).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(discreteLog(2, 24, 1000), 10);
 * assert.equal(discreteLog(2, 3, 7), undefined);
 * ```
 */
export function discreteLog(
  base: number,
  target: Integer,
  modulus: Modular | number,
): number | undefined;
export function discreteLog(
  base: bigint,
  target: Integer,
  modulus: Modular | Integer,
): bigint | undefined;
export function discreteLog(base: Integer, target: Integer, modulus: bigint): bigint | undefined;
export function discreteLog(
  base: Integer,
  target: Integer,
  modulus: Modular | Integer,
): Integer | undefined {
  modulus = checkedModulus(base, modulus);
  const model = typeof base === "bigint" ? base : modulus;
  let m = searchable(modulus, "take a logarithm");
  const x = remainderOf(base, m);
  let y = remainderOf(target, m);
  // It is left to solve scale * x^(k - taken) ≡ y. Each factor of x divides out what it shares with m.
  let scale = 1 % m, taken = 0;
  for (let common; scale !== y && (common = gcd(x, m)) > 1; taken++) {
    if (y % common !== 0) return undefined;
    m /= common, y /= common, scale = productMod(scale, x / common, m);
  }
  const rest = scale === y ? 0 : logOfUnit(x % m, productMod(y, invMod(scale, m), m), m, m);
  return rest < 0 ? undefined : like(model, taken + rest);
}

/** `modulus` as a number. Refuses the `action` if a search of its residues would take too long. */
export function searchable(modulus: Integer, action: string): number {
  if (modulus > 1e13) refuse(`${action} modulo ${modulus}`, "the limit is 10^13");
  return Number(modulus);
}

/**
 * The least `k` with `x^k ≡ y`, or -1, by baby steps and giant steps. `x` is a residue coprime to
 * `m > 1`, and its order is at most `bound`. O(√bound). Unchecked.
 */
export function logOfUnit(x: number, y: number, m: number, bound: number): number {
  const reciprocal = 1 / m, narrow = m < 2 ** 31;
  const mul = (a: number, b: number) => narrow ? mulMod(a, b, m, reciprocal) : productMod(a, b, m);
  // An open-addressed table of the powers of x, at most half full, where 0 marks a free slot.
  const steps = Math.ceil(Math.sqrt(bound)), shift = Math.clz32(steps) - 1, mask = -1 >>> shift;
  const powers = cells(false, mask + 1), exponents = int32s(mask + 1);
  const slotOf = (power: number): number => {
    let slot = Math.imul(power ^ power / 65537, 0x9e3779b1) >>> shift;
    while (powers[slot] !== 0 && powers[slot] !== power) slot = slot + 1 & mask;
    return slot;
  };
  let power = 1;
  for (let k = 0; k < steps; k++, power = mul(power, x)) {
    if (power === y) return k;
    if (power === 1 && k > 0) return -1;
    const slot = slotOf(power);
    powers[slot] = power, exponents[slot] = k;
  }
  const back = invMod(power, m);
  for (let k = steps; k < bound; k += steps) {
    const slot = slotOf(y = mul(y, back));
    if (powers[slot] !== 0) return k + exponents[slot];
  }
  return -1;
}
