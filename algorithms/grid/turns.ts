import { checkAlone, type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items, rowsOf } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";
import { Grid } from "./grid.ts";

type Matrix = Grid | Items<ArrayLike<unknown>>;

/** A `Grid` for a `Grid`, strings for strings, and plain arrays for other rows. */
type Turned<M> = M extends Grid ? Grid
  : M extends Items<string> ? string[]
  : M extends Items<ArrayLike<infer T>> ? T[][]
  : never;

/**
 * A new matrix whose rows are the columns of `matrix`: a `Grid`, or strings or arrays of one length.
 * O(cells).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(transpose([[1, 2, 3], [4, 5, 6]]), [[1, 4], [2, 5], [3, 6]]);
 * assert.deepEqual(transpose(["ab", "cd"]), ["ac", "bd"]);
 * ```
 */
export function transpose<M extends Matrix>(matrix: M, ...none: Optional): Turned<M> {
  checkAlone(matrix, none);
  return remade(matrix, true, false, false) as Turned<M>;
}

/**
 * A new matrix that is `matrix` turned clockwise by `turns` right angles: by default 1, and -1 for
 * the other way. It takes what `transpose` does. O(cells).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(rotate(["ab", "cd"]), ["ca", "db"]);
 * assert.deepEqual(rotate([[1, 2, 3]], -1), [[3], [2], [1]]);
 * ```
 */
export function rotate<M extends Matrix>(matrix: M, ...turns: Optional<number>): Turned<M> {
  const count = optional(matrix, turns, 1);
  checkInteger(count);
  const turn = count & 3;
  return remade(matrix, turn % 2 === 1, turn === 1 || turn === 2, turn >= 2) as Turned<M>;
}

// Reads the matrix by columns if `swap`, from the bottom if `flipY`, and from the right if `flipX`.
function remade(matrix: Matrix, swap: boolean, flipY: boolean, flipX: boolean): Matrix {
  const each = (
    height: number,
    width: number,
    put: (toY: number, toX: number, y: number, x: number) => void,
  ): void => {
    for (let i = 0; i < height; i++) {
      for (let j = 0, y = flipY ? height - 1 - i : i; j < width; j++) {
        put(swap ? j : i, swap ? i : j, y, flipX ? width - 1 - j : j);
      }
    }
  };
  if (matrix instanceof Grid) {
    const { height, width, cells } = matrix, turned = new Uint8Array(cells.length);
    const stride = swap ? height : width;
    each(height, width, (toY, toX, y, x) => turned[toY * stride + toX] = cells[y * width + x]);
    return new Grid(swap ? width : height, stride, turned);
  }
  if (typeof matrix === "string") refuse("turn a string", "give an array of rows");
  const given = Array.from(arrayLike(matrix)), text = given.every((row) => typeof row === "string");
  const rows = rowsOf(text ? given.map((row) => [...row as string]) : given);
  const height = rows.length, width = rows[0]?.length ?? 0, turned: unknown[][] = [];
  while (turned.length < (swap ? width : height)) turned.push(new Array(swap ? height : width));
  each(height, width, (toY, toX, y, x) => turned[toY][toX] = rows[y][x]);
  return text ? turned.map((row) => row.join("")) : turned;
}
