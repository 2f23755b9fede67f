import { refuse } from "../internal/checks.ts";
import { checkNatural, type Integer } from "../internal/integers.ts";

/**
 * How many bits of `value` are 1. It must not be negative: for a 32-bit mask, pass `mask >>> 0`.
 * O(1) for a number, and O(bits) for a bigint.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(popcount(0b101100), 3);
 * assert.equal(bitLength(2 ** 40), 41);
 * assert.equal(trailingZeros(3n << 70n), 70);
 * ```
 */
export function popcount(value: Integer): number {
  if (typeof value === "bigint") {
    let count = 0;
    for (const digit of hexDigits(value)) count += popcount32(parseInt(digit, 16));
    return count;
  }
  if (value >>> 0 === value) return popcount32(value | 0);
  checkNatural(value);
  return popcount32(value | 0) + popcount32(value / 2 ** 32 | 0);
}

/** How many of the 32 bits of `word` are 1. Unchecked. */
export function popcount32(word: number): number {
  const pairs = word - (word >>> 1 & 0x55555555) | 0;
  const nibbles = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333);
  return Math.imul(nibbles + (nibbles >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many bits it takes to write `value`, which must not be negative: 0 for 0. O(1), or O(bits). */
export function bitLength(value: Integer): number {
  if (typeof value === "bigint") {
    const digits = hexDigits(value);
    return 4 * digits.length + 28 - Math.clz32(parseInt(digits[0], 16));
  }
  checkNatural(value);
  return value < 2 ** 32 ? 32 - Math.clz32(value) : 64 - Math.clz32(value / 2 ** 32);
}

/** How many times 2 divides `value`, which must be positive. O(1), or O(bits). */
export function trailingZeros(value: Integer): number {
  if (value <= 0) refuse(`count the trailing zeros of ${value}`, "it is not positive");
  if (typeof value === "bigint") return bitLength(value & -value) - 1;
  checkNatural(value);
  return value | 0 ? trailingZeros32(value | 0) : 32 + trailingZeros32(value / 2 ** 32 | 0);
}

/** The position of the lowest 1 in the 32 bits of `word`, which is not 0. Unchecked. */
export function trailingZeros32(word: number): number {
  return 31 ^ Math.clz32(word & 0 - word);
}

function hexDigits(value: bigint): string {
  if (value < 0n) refuse(`use ${value}`, "it is negative");
  return value.toString(16);
}
