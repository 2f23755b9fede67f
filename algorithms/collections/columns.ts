// Growing the columns behind the containers.

import { int32s } from "../internal/slab.ts";

/** A column with no room, which any number of containers may start from. */
export const NO_INTS = /* @__PURE__ */ new Int32Array(0);

/** A copy of `column`, padded with zeros to at least `length`, and to at least twice its own. */
export function grownInts(column: Int32Array, length: number): Int32Array {
  // The unused end of a large one takes no memory, so it can grow further and be copied less.
  return copied(column, int32s(Math.max(length, (column.length < 65536 ? 2 : 4) * column.length)));
}

/** Copies `from` to the start of `to`, and returns `to`. */
export function copied<Column extends Float64Array | Int32Array>(from: Column, to: Column): Column {
  if (from.length > 0) to.set(from);
  return to;
}

// The length at which an array of bigints is worth packing.
const PACKED = 1024;

/**
 * Sets `values[i]`, where `i` is at most the number of values so far, and returns `values` or what
 * replaces it. While many values are all 64-bit bigints, that is a padded `BigInt64Array`, which the
 * garbage collector need not visit.
 */
export function withValue<V>(values: V[], i: number, value: V): V[] {
  if (!Array.isArray(values)) return withPacked(values, i, value);
  if (values.length === 0) return [value];
  const pack = i === PACKED && values.length === PACKED;
  values[i] = value;
  return pack && values.every(is64Bit) ? packed(values, 2 * PACKED) : values;
}

function withPacked<V>(values: V[], i: number, value: V): V[] {
  if (!is64Bit(value)) values = Array.from(values);
  else if (i === values.length) values = packed(values, 4 * i);
  values[i] = value;
  return values;
}

function packed<V>(values: V[], length: number): V[] {
  const column = new BigInt64Array(length);
  column.set(values as bigint[]);
  return column as unknown as V[];
}

/** Whether an `Int32Array` takes `value` as it is. */
export function isInt32(value: unknown): boolean {
  return typeof value === "number" && Object.is(value | 0, value);
}

function is64Bit(value: unknown): boolean {
  return typeof value === "bigint" && BigInt.asIntN(64, value) === value;
}

/** The greatest value that a column of doubles, or a wide one, can hold. */
export function greatest(wide: boolean): number {
  return (wide ? 0x7fffffffffffffffn : Infinity) as number;
}

/** Whether a column of doubles, or a wide one, takes `value` as it is. */
export function isCell(wide: boolean, value: unknown): boolean {
  return wide ? is64Bit(value) : typeof value === "number" && value === value;
}
