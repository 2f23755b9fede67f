// A search keeps its lengths in a private column, with a mark for "no way", and hands out a copy.

import { refuse } from "../internal/checks.ts";

/** The least length that is too great to be kept exactly. */
export function tooFar(wide: boolean): number {
  return (wide ? 0x7ffffffffffffffen : 9007199254740992) as number;
}

/** Returns `length`, which is finite, or throws if it has reached `tooFar` on either side of 0. */
export function checkLength(length: number): number {
  const limit = tooFar(typeof length === "bigint");
  if (length >= limit || -length >= limit) refuseLength(typeof length === "bigint");
  return length;
}

/** As `checkLength`, but `Infinity` passes. */
export function handOut(length: number): number {
  return length === Infinity ? length : checkLength(length);
}

/** Throws for a distance that is too great in size. */
export function refuseLength(wide: boolean): never {
  refuse(
    "keep a distance exact",
    wide ? "it does not fit in 64 bits" : "it is past 2^53 - 1; use bigint weights, as from " +
      '`input.edges(m, { weighted: "bigint" })`, or with `zero: 0n` in an implicit graph',
  );
}

/** The sum of two lengths, either of which may be `Infinity`, even if the other is a bigint. */
export function join(a: number, b: number): number {
  return (typeof a === "bigint") === (typeof b === "bigint") ? a + b : Infinity;
}

/** `lengths` for the caller, in a new array or `into` one, with `Infinity` for the mark `none`. */
export function copyLengths(
  lengths: Int32Array | Float64Array,
  none: number,
  into?: Float64Array,
): Float64Array {
  if (none === Infinity) return lengths.slice() as Float64Array;
  const size = lengths.length;
  const copy = into ??
    (typeof none === "bigint" ? new Array<number>(size) : new Float64Array(size));
  for (let v = 0; v < size; v++) copy[v] = lengths[v] === none ? Infinity : lengths[v];
  return copy as Float64Array;
}

/** Lets `distances` be read one at a time, and throws for one that is too far, or for all at once. */
export function guardLengths(distances: Float64Array, wide: boolean): Float64Array {
  return new Proxy(distances, {
    get(target, key): unknown {
      const value = Reflect.get(target, key);
      if (typeof value === "function") refuseLength(wide);
      return typeof value === typeof tooFar(wide) && value !== Infinity
        ? checkLength(value)
        : value;
    },
  });
}
