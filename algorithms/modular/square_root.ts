import { refuse } from "../internal/checks.ts";
import { type Integer, like } from "../internal/integers.ts";
import { isPrime } from "../numbers/primality.ts";
import { mulMod, powResidue } from "../numbers/reduction.ts";
import { checkedModulus, powMod } from "./congruences.ts";
import { Modular } from "./modular.ts";

// Testing a prime costs more than taking a root, so the last one is remembered.
let lastPrime: Integer = 2;

// So is the last residue that was found whose order is the greatest power of two.
let last: { p: number; generator: number } | undefined;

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
  if (prime !== lastPrime && !isPrime(prime)) {
    refuse(`take a square root modulo ${prime}`, "it is not prime");
  }
  lastPrime = prime;
  const wide = prime >= 2 ** 31, p = like(wide ? 0n : 0, prime);
  const square = wide ? powMod(BigInt(a), 1, p) : new Modular(p).of(a);
  const root = leastRoot(square as number, p, wide ? powMod : powResidue);
  return root === undefined ? root : like(typeof a === "bigint" ? a : prime, root);
}

/**
 * The same for a residue, unchecked, by Tonelli and Shanks's algorithm. `square` and `p` are bigints
 * from 2^31 on, and `pow` takes powers of their type.
 */
export function leastRoot(square: number, p: number, pow: typeof powResidue): number | undefined {
  if (square < 2) return square;
  const wide = typeof p === "bigint", one = (wide ? 1n : 1) as number, two = one + one;
  const reciprocal = 1 / Number(p);
  const mul = (x: number, y: number): number => wide ? x * y % p : mulMod(x, y, p, reciprocal);
  let odd = p - one, twos = 0, generator = last?.p === p ? last.generator : undefined;
  for (; !(odd & one); odd >>= one) twos++;
  // Throughout, root^2 = square * error, and the order of `error` is a power of two that falls.
  const half = pow(square, odd >> one, p);
  let root = mul(half, square), error = mul(half, root);
  while (error !== one) {
    let order = 0;
    for (let x = error; x !== one; x = mul(x, x)) order++;
    if (order === twos) return undefined;
    for (let x = two; generator === undefined; x++) {
      if (pow(x, p >> one, p) !== one) last = { p, generator: generator = pow(x, odd, p) };
    }
    for (; twos > order + 1; twos--) generator = mul(generator, generator);
    root = mul(root, generator);
    generator = mul(generator, generator);
    error = mul(error, generator);
    twos = order;
  }
  return root < p - root ? root : p - root;
}
