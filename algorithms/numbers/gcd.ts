import { checkArity, isCallback } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { abs, checkAlike, type Integer, like } from "../internal/integers.ts";
import { isWide, small } from "../internal/wide.ts";
import { trailingZeros32 } from "./bits.ts";
import { quotientOf } from "./division.ts";

/**
 * The greatest common divisor of the arguments, or of the items of one iterable. It is never
 * negative, and is 0 for zeros or for nothing. O(n + log of the least).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(gcd(-12, 18), 6);
 * assert.equal(gcd(12, 18, 8), 2);
 * assert.equal(lcm([4n, 6n, 10n]), 60n);
 * assert.deepEqual(extendedGcd(12, 18), { gcd: 6, x: -1, y: 1 });
 * ```
 */
export function gcd(values: Items<number>): number;
export function gcd(values: Items<bigint>): bigint;
export function gcd(...values: number[]): number;
export function gcd(...values: bigint[]): bigint;
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(a?: unknown, b?: unknown): Integer {
  return arguments.length === 2 ? gcdOfTwo(a as number, b as number) : fold(arguments, gcdOfTwo, 0);
}

function gcdOfTwo(a: number, b: number): number {
  checkAlike(a, b);
  return typeof a === "number" ? numberGcd(Math.abs(a), Math.abs(b)) : bigintGcd(abs(a), abs(b));
}

function numberGcd(x: number, y: number): number {
  while (y) {
    if (x < 2 ** 31 && y < 2 ** 31) return binaryGcd(x | 0, y | 0);
    const rest = x - Math.floor(x / y) * y;
    x = y, y = rest;
  }
  return x;
}

// Takes Euclid's steps on bigints only until numbers can hold them.
function bigintGcd(x: Integer, y: Integer): number {
  while (y > 0x1fffffffffffffn) [x, y] = [y, (x as bigint) % (y as bigint)];
  return like(x, y ? numberGcd(Number(y), Number((x as bigint) % (y as bigint))) : x);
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

/**
 * The least common multiple of the arguments, or of the items of one iterable: 0 if any is 0, and 1
 * for nothing. Throws on a number past 2^53 - 1. O(log) for each.
 */
export function lcm(values: Items<number>): number;
export function lcm(values: Items<bigint>): bigint;
export function lcm(...values: number[]): number;
export function lcm(...values: bigint[]): bigint;
export function lcm(a: number, b: number): number;
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(a?: unknown, b?: unknown): Integer {
  return arguments.length === 2 ? lcmOfTwo(a as number, b as number) : fold(arguments, lcmOfTwo, 1);
}

function lcmOfTwo(a: number, b: number): number {
  const divisor = gcdOfTwo(a, b);
  return divisor && like(a, abs(a) / divisor * abs(b));
}

function fold(args: IArguments, step: (a: number, b: number) => number, identity: number): number {
  if (isCallback(args, 2)) return step(args[0], args[1]);
  const listed = typeof args[0] === "object" && (args.length === 1 || isCallback(args, 1));
  const values = listed ? arrayLike<number>(args[0]) : args;
  let result = small(isWide(values), identity);
  for (let i = 0; i < values.length; i++) result = step(result, values[i]);
  return result;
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
  checkArity(arguments.length, 2);
  checkAlike(a, b);
  const zero = like(a, 0);
  // Throughout, r = a * x + b * y and s = a * u + b * v.
  let r = abs(a), x = like(a, a < 0 ? -1 : 1), y = zero;
  let s = abs(b), u = zero, v = like(a, b < 0 ? -1 : 1);
  while (s) {
    const quotient = quotientOf(r, s);
    const nextS = r - quotient * s, nextU = x - quotient * u, nextV = y - quotient * v;
    r = s, x = u, y = v;
    s = nextS, u = nextU, v = nextV;
  }
  return { gcd: r, x, y };
}
