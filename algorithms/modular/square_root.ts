import { refuse } from "../internal/checks.ts";
import { type Integer, like } from "../internal/integers.ts";
import { small } from "../internal/wide.ts";
import { bitLength } from "../numbers/bits.ts";
import { isPrime, jacobi } from "../numbers/primality.ts";
import { lift, mulMod, powResidue } from "../numbers/reduction.ts";
import { checkedModulus, powMod } from "./congruences.ts";
import { Modular } from "./modular.ts";

// Testing a prime costs more than taking a root, so the last one is remembered.
let lastPrime: Integer = 2;

/**
 * The least `x >= 0` with `x * x ≡ a`, modulo a prime below 2^64, or `undefined` if there is none.
 * The result is a bigint if either argument is one. O(log prime) expected.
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
 * The same for a residue, unchecked. `square` and `p` are bigints from 2^31 on, and `pow` takes powers
 * of their type.
 */
export function leastRoot(square: number, p: number, pow: typeof powResidue): number | undefined {
  if (square < 2) return square;
  const wide = typeof p === "bigint", one = small(wide, 1), two = one + one;
  if (!isSquare(square, p, pow)) return undefined;
  const root = p & two ? pow(square, (p >> two) + one, p) : lucasRoot(square, p, pow);
  return root < p - root ? root : p - root;
}

// Whether `a` is a square, or 0, modulo an odd prime.
function isSquare(a: number, p: number, pow: typeof powResidue): boolean {
  return typeof p === "bigint" ? pow(a, (p >> 1n) as never, p) < 2 : jacobi(a, p) >= 0;
}

// Müller's method, for a prime that is 1 modulo 4. If square * t^2 - 4 is no square, then term
// (p - 1) / 4 of the Lucas sequence V with P = square * t^2 - 2 and Q = 1 is t times a root.
function lucasRoot(square: number, p: number, pow: typeof powResidue): number {
  const wide = typeof p === "bigint", one = small(wide, 1), two = one + one;
  let t = one;
  while (isSquare(mulSub(square, t * t, two + two, p), p, pow)) t++;
  const first = mulSub(square, t * t, two, p), index = p >> two;
  let v = two, next = first;
  for (let bit = one << small(wide, bitLength(index) - 1); bit; bit >>= one) {
    const between = mulSub(v, next, first, p), doubled = index & bit ? next : v;
    const twice = mulSub(doubled, doubled, two, p);
    if (index & bit) v = between, next = twice;
    else v = twice, next = between;
  }
  while (v % t) v += p;
  return v / t;
}

// `a * b - c mod p`, for `c` at most `p`.
function mulSub(a: number, b: number, c: number, p: number): number {
  return typeof p === "bigint" ? (a * b + p - c) % p : lift(mulMod(a, b, p, 1 / p) - c | 0, p);
}
