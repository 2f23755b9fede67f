import { refuse } from "../internal/checks.ts";
import { type Integer, like, toBigint } from "../internal/integers.ts";
import { floorMod } from "../numbers/division.ts";
import { factorize } from "../numbers/factorize.ts";
import { gcd } from "../numbers/gcd.ts";
import { checkedModulus, crt, invMod, powMod } from "./congruences.ts";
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
  const m = BigInt(searchable(modulus, "take a root")), degree = toBigint(k);
  if (k < 0) refuse(`take root ${k}`, "it is negative");
  const roots: bigint[] = [], moduli: bigint[] = [];
  for (const p of new Set(factorize(m))) {
    let power = p;
    while (m % (power * p) === 0n) power *= p;
    const root = rootModPower(floorMod(BigInt(a), power), degree, p, power);
    if (root === undefined) return undefined;
    roots.push(root), moduli.push(power);
  }
  return like(typeof a === "bigint" ? a : modulus, crt(roots, moduli)!.remainder);
}

// A root of a residue modulo `m`, a power of the prime `p`.
function rootModPower(a: bigint, k: bigint, p: bigint, m: bigint): bigint | undefined {
  if (a === 0n || k === 0n) return k > 0n || a === 1n ? a : undefined;
  let factors = 0n;
  for (; a % p === 0n; factors++) a /= p, m /= p;
  if (factors % k !== 0n) return undefined;
  // Modulo a power of 2 only the residues that are 1 modulo 4 form a cycle, but so are all squares.
  const ofFives = p === 2n && m > 2n && k % 2n === 0n;
  if (ofFives && a % 4n !== 1n) return undefined;
  const order = ofFives ? m / 4n : m - m / p, degree = gcd(k, order), size = order / degree;
  if (powMod(a, size, m) !== 1n) return undefined;
  // What is left is a root of `degree`. Inverting that works on the part of the order coprime to it,
  // and a logarithm in the rest, which is usually small, mends the error.
  const target = powMod(a, invMod(k / degree, size), m);
  let coprime = size;
  for (let common; (common = gcd(coprime, degree)) > 1n;) coprime /= common;
  let root = powMod(target, invMod(degree, coprime), m);
  const error = target * powMod(root, -degree, m) % m;
  if (error !== 1n) {
    const step = powMod(ofFives ? 5n : primitiveRoot(m), coprime, m),
      base = powMod(step, degree, m);
    const steps = logOfUnit(Number(base), Number(error), Number(m), Number(size / coprime));
    root = root * powMod(step, steps, m) % m;
  }
  return root * p ** (factors / k);
}
