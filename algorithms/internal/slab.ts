// On Deno every `new Int32Array(n)` asks the system's allocator for a buffer, however small: about
// 260 ns, against 26 for a view of a buffer that exists. So small arrays are cut from a shared one.
// No part of it is given out twice, and the collector frees it along with its last array.

const SLAB = 16384, LARGEST_CUT = 1024;

let slab: ArrayBuffer | undefined, used = SLAB;

/** Reserves `bytes` of the slab, which it may replace, and returns where they start. */
function cut(bytes: number): number {
  if (!slab || used + bytes > SLAB) {
    slab = new ArrayBuffer(SLAB);
    used = 0;
  }
  const start = used;
  used += bytes + 7 & ~7;
  return start;
}

/**
 * `length` zeros, quick to make when they are few. Its `buffer` is shared, so hand it out through
 * {@link owned}, unless a program takes one for each vertex or row.
 */
export function int32s(length: number): Int32Array {
  if (4 * length > LARGEST_CUT) return new Int32Array(length);
  const start = cut(4 * length);
  return new Int32Array(slab!, start, length);
}

/** As {@link int32s}, for a column of doubles or, if `wide`, of 64-bit integers. */
export function cells(wide: boolean, length: number): Float64Array {
  const Column = (wide ? BigInt64Array : Float64Array) as Float64ArrayConstructor;
  if (8 * length > LARGEST_CUT) return new Column(length);
  const start = cut(8 * length);
  return new Column(slab!, start, length);
}

/** As {@link int32s}, for bytes. */
export function bytes(length: number): Uint8Array {
  if (length > LARGEST_CUT) return new Uint8Array(length);
  const start = cut(length);
  return new Uint8Array(slab!, start, length);
}

/** A copy of `array` with zeros after it, `length` in all. */
export function lengthened<Column extends Int32Array | Float64Array>(
  array: Column,
  length: number,
): Column {
  const longer = array instanceof Int32Array
    ? int32s(length)
    : cells(!(array instanceof Float64Array), length);
  longer.set(array);
  return longer as Column;
}

/** `array`, or a copy if it was cut from the slab: an array that can be handed out. */
export function owned<Column extends Int32Array | Float64Array>(array: Column): Column {
  return array.byteLength > LARGEST_CUT ? array : array.slice() as Column;
}
