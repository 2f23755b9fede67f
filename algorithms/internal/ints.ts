/**
 * A column of 32-bit integers. A short one is a plain array, which takes a tenth of the time of a
 * typed array to make, so that a program can keep very many small structures.
 */
export type Ints = Int32Array | number[];

const SHORT = 64;

/** A column of `length` integers, each `value`. */
export function newInts(length: number, value = 0): Ints {
  if (length > SHORT) return new Int32Array(length).fill(value);
  const column = new Array<number>(length);
  for (let i = 0; i < length; i++) column[i] = value;
  return column;
}

/** A copy of `column`, padded with zeros to `length`, or to twice its own if that is more. */
export function grownInts(column: Ints, length: number): Ints {
  length = Math.max(length, 2 * column.length);
  if (length > SHORT) {
    const typed = new Int32Array(length);
    typed.set(column);
    return typed;
  }
  const plain = newInts(length);
  for (let i = 0; i < column.length; i++) plain[i] = column[i];
  return plain;
}
