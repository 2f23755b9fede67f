import { refuse } from "../internal/checks.ts";
import { type Integer, like } from "../internal/integers.ts";
import { trailingZeros } from "../numbers/bits.ts";
import { isPrime } from "../numbers/primality.ts";
import { mulMod, powResidue } from "../numbers/reduction.ts";
import { checkedModulus, powMod } from "./congruences.ts";
import type { Modular } from "./modular.ts";

/**
 * The least `x >= 0` with `x * x ≡ a`, modulo a prime below 2^64, or `undefined` if there is none.
 * The result is a bigint if either argument is one. O(log² prime) at worst.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(sqrtMod(2, 7), 3);
 * assert.equal(sqrtMod(3, 7), undefined);
 * assert.equal(sqrtMod(2, 2n ** 61n - 1n), 2n ** 31n);
 * ```
 */
export function sqrtMod(a: number, prime: Modular | number): number | undefined;
export function sqrtMod(a: bigint, prime: Modular | Integer): bigint | undefined;
export function sqrtMod(a: Integer, prime: bigint): bigint | undefined;
export function sqrtMod(a: Integer, prime: Modular | Integer): Integer | undefined {
  prime = checkedModulus(a, prime);
  if (!isPrime(prime)) refuse(`take a square root modulo ${prime}`, "it is not prime");
  const p = like(prime < 2 ** 31 ? 0 : 0n, prime), square = like(p, powMod(a as number, 1, p));
  const root = square < 2 ? square : tonelliShanks(square, p);
  if (root === undefined) return undefined;
  return like(typeof a === "bigint" ? a : prime, root < p - root ? root : p - root);
}

// Either root of a nonzero residue. `square` and the odd prime `p` are bigints from 2^31 on.
function tonelliShanks(square: number, p: number): number | undefined {
  const wide = typeof p === "bigint", one = like(p, 1), two = like(p, 2);
  const mul = (x: number, y: number): number => wide ? x * y % p : mulMod(x, y, p, 1 / p);
  const pow = wide ? powMod : powResidue;
  let twos = trailingZeros(p - one), generator: number | undefined;
  const odd = (p - one) / two ** like(p, twos), half = pow(square, (odd - one) / two, p);
  // Throughout, root^2 = square * error, and the order of `error` is a power of two that falls.
  let root = mul(half, square), error = mul(half, root);
  while (error !== one) {
    let order = 0;
    for (let x = error; x !== one; x = mul(x, x)) order++;
    if (order === twos) return undefined;
    for (let x = two; generator === undefined; x++) {
      if (pow(x, (p - one) / two, p) !== one) generator = pow(x, odd, p);
    }
    for (; twos > order + 1; twos--) generator = mul(generator, generator);
    root = mul(root, generator);
    generator = mul(generator, generator);
    error = mul(error, generator);
    twos = order;
  }
  return root;
}
