import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, like, toBigint } from "../internal/integers.ts";
import { isWide } from "../internal/wide.ts";
import { totient } from "../numbers/multiplicative.ts";
import { checkedModulus, powMod } from "./congruences.ts";
import type { Modular } from "./modular.ts";

// From this exponent on, powers repeat with the period of the totient, for any modulus below 2^64.
// It also takes no more totients than this to get from such a modulus down to 1.
const SETTLED = 64;

/**
 * `terms[0]^(terms[1]^(terms[2]^...))` for terms of at least 0, modulo any integer in `[1, 2^64)`. 0^0
 * is 1, and so is a tower of nothing. The result is a bigint if a term or the modulus is one.
 * O(n + modulus^(1/4)) expected.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(powerTower([2, 3, 2], 100), 12);
 * assert.equal(tetration(3, 1e9, 1000), 387);
 * ```
 */
export function powerTower(terms: Items<number>, modulus: Modular | number): number;
export function powerTower(terms: Items<bigint>, modulus: Modular | Integer): bigint;
export function powerTower(terms: Items<Integer>, modulus: bigint): bigint;
export function powerTower(terms: Items<Integer>, modulus: Modular | Integer): Integer {
  modulus = checkedModulus(0, modulus);
  const list = arrayLike(terms),
    model = modulus < 2 ** 46 ? 0 : 0n,
    moduli = [like(model, modulus)];
  for (let i = 0; i < list.length && moduli[i] > 1; i++) moduli.push(totient(moduli[i]));
  // The tower above a term: its residue, and its true value as far as `SETTLED`.
  let residue = like(model, 1), capped = 1;
  for (let i = list.length - 1; i >= 0; i--) {
    const base = list[i] as number;
    if (typeof base !== "bigint") checkInteger(base);
    if (base < 0) refuse(`build a tower on ${base}`, "it is negative");
    if (i + 1 < moduli.length) {
      const exponent = capped < SETTLED ? capped : residue + moduli[i + 1] * like(model, SETTLED);
      residue = like(model, powMod(base, exponent, moduli[i]));
    }
    capped = Math.min(Math.round(Number(base) ** capped), SETTLED);
  }
  return like(isWide(list) ? 0n : modulus, residue % moduli[0]);
}

/** `powerTower` of `height` copies of `base`, for any height. O(modulus^(1/4)) expected. */
export function tetration(base: number, height: Integer, modulus: Modular | number): number;
export function tetration(base: bigint, height: Integer, modulus: Modular | Integer): bigint;
export function tetration(base: Integer, height: Integer, modulus: bigint): bigint;
export function tetration(base: Integer, height: Integer, modulus: Modular | Integer): Integer {
  const m = checkedModulus(base, modulus), levels = toBigint(height), enough = SETTLED + 6;
  if (height < 0) refuse(`build a tower of height ${height}`, "it is negative");
  // Higher levels change nothing, but for a tower of zeros, which goes by their parity.
  const count = height < enough ? Number(height) : enough + Number(levels % 2n);
  return like(typeof base === "bigint" ? base : m, powerTower(Array(count).fill(base), BigInt(m)));
}
