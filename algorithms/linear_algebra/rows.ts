import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";

/** A matrix, as its rows. */
export type Rows = Items<Items<Integer>>;

/** Rows that may be the caller's, so they must not be changed or kept. */
export type Matrix = ArrayLike<Integer>[];

/** The rows, each with a length. */
export function matrixOf(rows: Rows): Matrix {
  const given = arrayLike(rows), matrix = [];
  for (let i = 0; i < given.length; i++) matrix.push(arrayLike(given[i]));
  return matrix;
}

/** Refuses the `action` unless each row has `width` entries. */
export function checkWidth(rows: Matrix, width: number, action: string): void {
  const i = rows.findIndex((row) => row.length !== width);
  if (i >= 0) refuse(action, `row ${i} has ${rows[i].length} entries, not ${width}`);
}

/** The columns of rows that all have one length. */
export function transposed(rows: Matrix): Matrix {
  const columns = [];
  for (let j = 0; j < rows[0]?.length; j++) columns.push(rows.map((row) => row[j]));
  return columns;
}
