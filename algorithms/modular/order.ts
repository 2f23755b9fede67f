import { refuse } from "../internal/checks.ts";
import { type Integer, like } from "../internal/integers.ts";
import { Barrett, Limbs, Words } from "../numbers/barrett.ts";
import { factorize } from "../numbers/factorize.ts";
import { gcd } from "../numbers/gcd.ts";
import { totient } from "../numbers/multiplicative.ts";
import { jacobi } from "../numbers/primality.ts";
import { checkedModulus, powMod } from "./congruences.ts";
import type { Modular } from "./modular.ts";

/**
 * The least `k >= 1` with `a^k ≡ 1`, for a modulus below 2^64, or `undefined` unless the two are
 * coprime. The result is a bigint if either argument is one. O(modulus^(1/4)) expected.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(multiplicativeOrder(10, 7), 6);
 * assert.equal(multiplicativeOrder(10, 6), undefined);
 * ```
 */
export function multiplicativeOrder(a: number, modulus: Modular | number): number | undefined;
export function multiplicativeOrder(a: bigint, modulus: Modular | Integer): bigint | undefined;
export function multiplicativeOrder(a: Integer, modulus: bigint): bigint | undefined;
export function multiplicativeOrder(a: Integer, modulus: Modular | Integer): Integer | undefined {
  modulus = checkedModulus(a, modulus);
  const m = like(typeof a === "bigint" ? a : modulus, modulus), base = like(m, a);
  if (gcd(base, m) > 1) return undefined;
  let order = totient(m);
  for (const prime of factorize(order)) if (powMod(base, order / prime, m) < 2) order /= prime;
  return order;
}

/**
 * The least residue whose powers give all those coprime to the modulus, which is below 2^64. It
 * throws unless there is one: for 1, 2, 4, a power of an odd prime, or twice such a power.
 * O(modulus^(1/4)) expected.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(primitiveRoot(998244353), 3);
 * assert.equal(primitiveRoot(2n ** 61n - 1n), 37n);
 * ```
 */
export function primitiveRoot(modulus: Modular | number): number;
export function primitiveRoot(modulus: bigint): bigint;
export function primitiveRoot(modulus: Modular | Integer): Integer {
  const m = checkedModulus(0, modulus) as number, primes = factorize(m);
  if (m <= 4) return m - like(m, 1);
  const last = primes[primes.length - 1];
  if (last < 3 || primes[primes[0] < 3 ? 1 : 0] !== last) {
    refuse(`find a primitive root modulo ${m}`, "it has none");
  }
  const order = (m - m / last) / (primes[0] < 3 ? primes[0] : like(m, 1));
  // For the prime 2, Jacobi's symbol tells without a power.
  const exponents = [...new Set(factorize(order))].slice(1).map((q) => (order / q).toString(2));
  const prime = new Words(BigInt(last)), ring = new Barrett(new Words(BigInt(m)));
  for (let step = primes[0] < 3 ? 2 : 1, root = 1 + step;; root += step) {
    if (jacobi(root, prime.remainder(4 * root)) >= 0) continue;
    if (!exponents.some((bits) => ring.pow(new Limbs(root), bits).is(1))) return like(m, root);
  }
}
