import { refuse } from "../internal/checks.ts";
import { checkAlike, type Integer } from "../internal/integers.ts";

/**
 * `a / b` rounded down, exactly. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(floorDiv(-7, 2), -4);
 * assert.equal(ceilDiv(7n, 2n), 4n);
 * assert.equal(floorMod(-7, 3), 2);
 * ```
 */
export function floorDiv(a: number, b: number): number;
export function floorDiv(a: bigint, b: bigint): bigint;
export function floorDiv(a: Integer, b: Integer, extra?: unknown): Integer {
  checkDivision(a, b, extra);
  // Below 2^53, a quotient that is not whole is too far from a whole number to be rounded onto it.
  if (typeof a === "number") return Math.floor(a / (b as number)) + 0;
  const quotient = a / (b as bigint);
  return a < 0n !== b < 0n && quotient * (b as bigint) !== a ? quotient - 1n : quotient;
}

/** `a / b` rounded up, exactly. O(1). */
export function ceilDiv(a: number, b: number): number;
export function ceilDiv(a: bigint, b: bigint): bigint;
export function ceilDiv(a: Integer, b: Integer, extra?: unknown): Integer {
  checkDivision(a, b, extra);
  return typeof a === "number" ? Math.ceil(a / (b as number)) + 0 : -floorDiv(-a, b as bigint);
}

/** The remainder that goes with `floorDiv`. Unlike `a % b`, it has the sign of `b`. O(1). */
export function floorMod(a: number, b: number): number;
export function floorMod(a: bigint, b: bigint): bigint;
export function floorMod(a: Integer, b: Integer, extra?: unknown): Integer {
  checkDivision(a, b, extra);
  const rest = (a as number) % (b as number);
  if (rest === 0) return 0;
  return rest && rest < 0 !== b < 0 ? rest + (b as number) : rest;
}

// Naming a third argument is free, where counting them is not.
function checkDivision(a: Integer, b: Integer, extra: unknown): void {
  if (extra !== undefined) refuse("divide", "it takes only a dividend and a divisor");
  checkAlike(a, b);
  if (!b) refuse(`divide ${a}`, "the divisor is 0");
}

/** `a / b` rounded down, for two numbers or two bigints that are not negative. Unchecked. */
export function quotientOf(a: number, b: number): number {
  return typeof a === "number" ? Math.floor(a / b) : a / b;
}
