import { refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, like } from "../internal/integers.ts";
import { factorize } from "../numbers/factorize.ts";
import { gcd } from "../numbers/gcd.ts";
import { checkedModulus, crt, invMod, powMod, productMod, remainderOf } from "./congruences.ts";
import { logOfUnit, searchable } from "./logarithm.ts";
import type { Modular } from "./modular.ts";
import { primitiveRoot } from "./order.ts";

/**
 * Some `x` with `x^k ≡ a`, for `k >= 0` and modulo any integer from 1 to 10^13, or `undefined` if there
 * is none. The result is a bigint if `a` or the modulus is one. O(√modulus) at worst, and usually
 * O(modulus^(1/4)).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(kthRootMod(13, 3, 100), 17);
 * assert.equal(kthRootMod(2, 3, 7), undefined);
 * ```
 */
export function kthRootMod(a: number, k: Integer, modulus: Modular | number): number | undefined;
export function kthRootMod(a: bigint, k: Integer, modulus: Modular | Integer): bigint | undefined;
export function kthRootMod(a: Integer, k: Integer, modulus: bigint): bigint | undefined;
export function kthRootMod(
  a: Integer,
  k: Integer,
  modulus: Modular | Integer,
): Integer | undefined {
  modulus = checkedModulus(a, modulus);
  const m = searchable(modulus, "take a root"), roots: number[] = [], moduli: number[] = [];
  if (typeof k !== "bigint") checkInteger(k);
  if (k < 0) refuse(`take root ${k}`, "it is negative");
  for (const p of factorize(m)) {
    if (moduli.length > 0 && moduli[moduli.length - 1] % p === 0) continue;
    let power = p;
    while (m / power % p === 0) power *= p;
    const root = rootModPower(remainderOf(a, power), k, p, power);
    if (root === undefined) return undefined;
    roots.push(root), moduli.push(power);
  }
  const root = roots.length === 1 ? roots[0] : crt(roots, moduli)!.remainder;
  return like(typeof a === "bigint" ? a : modulus, root);
}

// A root of a residue modulo `m`, a power of the prime `p`.
function rootModPower(a: number, k: Integer, p: number, m: number): number | undefined {
  if (!a || !k) return k || a === 1 ? a : undefined;
  let factors = 0, scale = 1;
  for (; a % p === 0; a /= p, m /= p) if (++factors % Number(k) === 0) scale *= p;
  if (factors % Number(k) !== 0) return undefined;
  // Modulo a power of 2 only the residues that are 1 modulo 4 form a cycle, but so are all squares.
  const ofFives = p === 2 && m > 2 && remainderOf(k, 2) === 0;
  if (ofFives && a % 4 !== 1) return undefined;
  const order = ofFives ? m / 4 : m - m / p, exponent = remainderOf(k, order);
  const degree = gcd(exponent, order), size = order / degree;
  if (powMod(a, size, m) !== 1) return undefined;
  // What is left is a root of `degree`. Inverting that works on the part of the order coprime to it,
  // and a logarithm in the rest, which is usually small, mends the error.
  const target = powMod(a, invMod(exponent / degree, size), m);
  let coprime = size;
  for (let common; (common = gcd(coprime, degree)) > 1;) coprime /= common;
  const root = powMod(target, invMod(degree, coprime), m);
  const error = productMod(target, powMod(root, -degree, m), m);
  if (error === 1) return root * scale;
  const step = powMod(ofFives ? 5 : primitiveRoot(m), coprime, m);
  const steps = logOfUnit(powMod(step, degree, m), error, m, size / coprime);
  return productMod(root, powMod(step, steps, m), m) * scale;
}
