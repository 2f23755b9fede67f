// JavaScript's bitwise operators take 32 bits, so an integer of up to 64 is worked on in two halves.

import { refuse } from "./checks.ts";
import { shown } from "./comparator.ts";
import type { Numeric } from "./wide.ts";

const buffer = /* @__PURE__ */ new ArrayBuffer(8);
/** The low half and then the high half of 64 bits, which the three views below also show. */
export const halves = /* @__PURE__ */ new Int32Array(buffer);
export const signed = /* @__PURE__ */ new BigInt64Array(buffer);
export const unsigned = /* @__PURE__ */ new BigUint64Array(buffer);
export const real = /* @__PURE__ */ new Float64Array(buffer);

/** Puts `value` in `halves`. It throws unless that is a number in `[0, 2^53)` or a bigint in `[0, 2^64)`. */
export function split(value: Numeric): void {
  if (typeof value === "bigint") {
    if (BigInt.asUintN(64, value) !== value) refuseBits(value);
    unsigned[0] = value;
  } else {
    if (!Number.isSafeInteger(value) || value < 0) refuseBits(value);
    halves[0] = value;
    halves[1] = value / 2 ** 32;
  }
}

/** The integer with these halves: a bigint if `wide`, and otherwise a number, which must be exact. */
export function joined(low: number, high: number, wide: boolean): Numeric {
  if (!wide) return high * 2 ** 32 + (low >>> 0);
  halves[0] = low;
  halves[1] = high;
  return unsigned[0];
}

/** The place of the highest set bit, or -1 if there is none. */
export function topBit(low: number, high: number): number {
  return high === 0 ? 31 - Math.clz32(low) : 63 - Math.clz32(high);
}

/** The bit in `place`, from 0 to 63. */
export function bitAt(low: number, high: number, place: number): number {
  return (place < 32 ? low : high) >>> place & 1;
}

function refuseBits(value: unknown): never {
  refuse(
    `take the bits of ${shown(value)}`,
    "it must be an integer in [0, 2^53), or a bigint in [0, 2^64)",
  );
}
