import { refuse } from "../internal/checks.ts";
import { bitLength } from "./bits.ts";
import {
  checkInteger,
  checkNatural,
  type Integer,
  like,
  narrowed,
  toBigint,
} from "../internal/integers.ts";

/**
 * The square root of `n`, rounded down, exactly. O(1) for a number, and O(log bits) divisions for a
 * bigint.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(isqrt(94906265 ** 2 - 1), 94906264);
 * assert.equal(iroot(10n ** 18n - 1n, 3), 999999n);
 * ```
 */
export function isqrt(n: number): number;
export function isqrt(n: bigint): bigint;
export function isqrt(n: Integer): Integer {
  if (typeof n === "bigint") return iroot(n, 2);
  checkNatural(n);
  // Math.sqrt can round up to a whole number, but never down past one.
  const root = Math.floor(Math.sqrt(n)) + 0;
  return root * root > n ? root - 1 : root;
}

/** The `k`-th root of `n >= 0`, rounded down, exactly, for `k >= 1`. O(log bits) divisions. */
export function iroot(n: number, k: Integer): number;
export function iroot(n: bigint, k: Integer): bigint;
export function iroot(n: Integer, k: Integer): Integer {
  const value = toBigint(n);
  checkInteger(k = narrowed(k));
  if (value < 0n || k < 1) refuse(`take root ${k} of ${n}`, "it needs n >= 0 and k >= 1");
  if (k === 1) return like(n, n);
  const rough = Number(value) ** (1 / k);
  if (1.5 < rough && rough < 2 ** 40) {
    // The double is within 2^-47 of the root's size, so it decides unless an integer is that near.
    const nearest = Math.round(rough);
    if (Math.abs(rough - nearest) > rough * 2 ** -43) return like(n, Math.floor(rough));
    return like(n, BigInt(nearest) ** BigInt(k) > value ? nearest - 1 : nearest);
  }
  if (rough < 2 || k >= bitLength(n)) return like(n, value ? 1 : 0);
  // From above, Newton's method falls to the rounded root, and then stops falling.
  const degree = BigInt(k);
  for (let root = overestimate(value, k);;) {
    const next = ((degree - 1n) * root + value / root ** (degree - 1n)) / degree;
    if (next >= root) return like(n, root);
    root = next;
  }
}

// A little more than the root. The margin is far wider than the error of the doubles.
function overestimate(value: bigint, k: number): bigint {
  const dropped = value < 2 ** 1000 ? 0 : bitLength(value) - 1000;
  const log = (Math.log2(Number(value >> BigInt(dropped))) + dropped) / k;
  const shift = Math.max(Math.floor(log) - 52, 0);
  const margin = 1 + (log + 1) * 2 ** -40;
  return BigInt(Math.ceil(2 ** (log - shift) * margin)) << BigInt(shift);
}
