import { trailingZeros32 } from "./bits.ts";
import { abs, checkAlike, type Integer, like } from "../internal/integers.ts";

/**
 * The greatest common divisor, which is never negative. `gcd(0, 0)` is 0. O(log min(a, b)).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(gcd(-12, 18), 6);
 * assert.equal(lcm(4n, 6n), 12n);
 * assert.deepEqual(extendedGcd(12, 18), { gcd: 6, x: -1, y: 1 });
 * ```
 */
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(a: Integer, b: Integer): Integer {
  checkAlike(a, b);
  let x = abs(a), y = abs(b);
  while (y) {
    if (typeof x === "number" && x < 2 ** 31 && y < 2 ** 31) return binaryGcd(x | 0, y | 0);
    const rest = typeof x === "number" ? x - Math.floor(x / y) * y : x % y;
    x = y, y = rest;
  }
  return x;
}

// Stein's algorithm, with no branch inside the loop. `b` is positive.
function binaryGcd(a: number, b: number): number {
  if (a === 0) return b;
  const twos = trailingZeros32(a | b);
  a >>= trailingZeros32(a), b >>= trailingZeros32(b);
  while (a !== b) {
    const difference = a - b | 0, sign = difference >> 31;
    b = b + (difference & sign) | 0;
    a = (difference ^ sign) - sign >> trailingZeros32(difference);
  }
  return a << twos;
}

/** The least common multiple, or 0 if either is 0. Throws on a number past 2^53 - 1. O(log). */
export function lcm(a: number, b: number): number;
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(a: Integer, b: Integer): Integer {
  const divisor = gcd(a as number, b as number);
  return divisor && like(a, abs(a) / divisor * abs(b));
}

/** A greatest common divisor of `a` and `b`, with `a * x + b * y = gcd`. */
export interface Bezout<T> {
  gcd: T;
  x: T;
  y: T;
}

/** Solves `a * x + b * y = gcd(a, b)`, with `|x| <= max(1, |b|)` and `|y| <= max(1, |a|)`. O(log). */
export function extendedGcd(a: number, b: number): Bezout<number>;
export function extendedGcd(a: bigint, b: bigint): Bezout<bigint>;
export function extendedGcd(a: Integer, b: Integer): Bezout<Integer> {
  checkAlike(a, b);
  const zero = like(a, 0);
  // Throughout, r = a * x + b * y and s = a * u + b * v.
  let r = abs(a), x = like(a, a < 0 ? -1 : 1), y = zero;
  let s = abs(b), u = zero, v = like(a, b < 0 ? -1 : 1);
  while (s) {
    const quotient = typeof r === "number" ? Math.floor(r / s) : r / s;
    const nextS = r - quotient * s, nextU = x - quotient * u, nextV = y - quotient * v;
    r = s, x = u, y = v;
    s = nextS, u = nextU, v = nextV;
  }
  return { gcd: r, x, y };
}
