// Products of large matrices of residues, by Strassen's algorithm in Winograd's form. Only the
// entries are checked.
//
// A matrix is padded and cut into 2^levels × 2^levels tiles, each stored by rows. The tiles are in
// Z order, so at every level each quarter of a matrix is a quarter of its array.

import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { lift } from "../numbers/reduction.ts";
import type { Matrix } from "./rows.ts";
import { TileProduct } from "./tile_product.ts";

// With a side shorter than this, the additions cost more than the product that they save.
const SHORTEST_HALVED = 192;

/** The product of two matrices that have entries, and shapes that match. */
export function strassenProduct(a: Matrix, b: Matrix, mod: Modular): number[][] {
  const sides = [a.length, b.length, b[0].length], m = mod.modulus;
  let levels = 0;
  while (Math.min(...sides) >> levels >= SHORTEST_HALVED) levels++;
  const [height, depth, width] = sides.map((side) => Math.ceil(side / 2 ** levels));
  const tile = new TileProduct(height, depth, width, m), spares: Int32Array[][] = [];

  const multiply = (c: Int32Array, a: Int32Array, b: Int32Array, level: number): void => {
    if (level === levels) return tile.multiply(c, a, b);
    const [a00, a01, a10, a11] = quarters(a), [b00, b01, b10, b11] = quarters(b);
    const [c00, c01, c10, c11] = quarters(c), next = level + 1;
    const [x, y, z] = spares[level] ??= [a00, b00, c00].map((part) => int32s(part.length));
    multiply(c10, subtract(x, a00, a10, m), subtract(y, b11, b01, m), next);
    multiply(c11, add(x, a10, a11, m), subtract(y, b01, b00, m), next);
    multiply(c01, subtract(x, x, a00, m), subtract(y, b11, y, m), next);
    multiply(c00, subtract(x, a01, x, m), b11, next);
    multiply(z, a00, b00, next);
    add(c10, c10, add(c01, c01, z, m), m);
    add(c01, add(c01, c01, c11, m), c00, m);
    add(c11, c11, c10, m);
    multiply(c00, a11, subtract(y, y, b10, m), next);
    subtract(c10, c10, c00, m);
    multiply(c00, a01, b10, next);
    add(c00, c00, z, m);
  };

  const cells = int32s(height * width << 2 * levels);
  multiply(cells, tiled(a, height, depth, levels, mod), tiled(b, depth, width, levels, mod), 0);
  return a.map((_, i) => {
    const row = new Array<number>(sides[2]);
    for (let j = 0; j < row.length; j += width) {
      const at = place(i, j, height, width) - j;
      for (let k = j, end = Math.min(j + width, row.length); k < end; k++) row[k] = cells[at + k];
    }
    return row;
  });
}

function tiled(
  rows: Matrix,
  height: number,
  width: number,
  levels: number,
  mod: Modular,
): Int32Array {
  const cells = int32s(height * width << 2 * levels);
  rows.forEach((row, i) => {
    for (let j = 0; j < row.length; j += width) {
      const at = place(i, j, height, width) - j, end = Math.min(j + width, row.length);
      for (let k = j; k < end; k++) cells[at + k] = mod.of(row[k]);
    }
  });
  return cells;
}

// Where entry (i, j) is stored, for a j at the start of a tile.
function place(i: number, j: number, height: number, width: number): number {
  let tile = 0;
  for (let y = i / height | 0, x = j / width | 0, shift = 0; x | y; x >>= 1, y >>= 1, shift += 2) {
    tile |= ((y & 1) << 1 | x & 1) << shift;
  }
  return (tile * height + i % height) * width;
}

function quarters(cells: Int32Array): Int32Array[] {
  const size = cells.length >> 2;
  return [0, 1, 2, 3].map((i) => cells.subarray(i * size, (i + 1) * size));
}

function add(sum: Int32Array, a: Int32Array, b: Int32Array, m: number): Int32Array {
  for (let i = 0, n = sum.length | 0; i < n; i++) sum[i] = lift(a[i] + b[i] - m | 0, m);
  return sum;
}

function subtract(rest: Int32Array, a: Int32Array, b: Int32Array, m: number): Int32Array {
  for (let i = 0, n = rest.length | 0; i < n; i++) rest[i] = lift(a[i] - b[i] | 0, m);
  return rest;
}
