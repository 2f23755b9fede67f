import { arrayLike } from "../internal/arrays.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { isWide, type Numeric, toCell } from "../internal/wide.ts";

/** Edges as columns, the form that `Reader.edges` gives: edge `i` goes from `from[i]` to `to[i]`. */
export interface EdgeColumns<W = number> {
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
  /** Without weights, every edge weighs 1. */
  readonly weight?: ArrayLike<W>;
}

/**
 * Edges as columns, or as rows of `[from, to]` or `[from, to, weight]`. Vertices are 0-based. If any
 * weight is a bigint, all are taken as bigints, and must fit in 64 bits.
 */
export type Edges<W = number> = EdgeColumns<number | W> | Iterable<ArrayLike<number | W>>;

/** Columns that have been checked. Wide weights are really a `BigInt64Array`. */
export interface CheckedEdges extends EdgeColumns {
  readonly weight?: Float64Array;
}

/**
 * Returns `edges` as columns, after checking that they join vertices in `[0, size)` and that each
 * weight is a number or a bigint. A column may be the caller's own. O(m).
 */
export function edgeColumns(size: number, edges: Edges<Numeric>): CheckedEdges {
  checkSize(size);
  const given = edges as EdgeColumns<Numeric>;
  if (given?.from === undefined) return fromRows(size, arrayLike(edges as ArrayLike<Numeric>[]));
  const from = arrayLike(given.from), to = arrayLike(given.to);
  const weight = given.weight === undefined ? undefined : arrayLike(given.weight);
  if (to.length !== from.length || (weight ?? from).length !== from.length) {
    refuse("use the edges", "their columns differ in length");
  }
  checkVertices(from, size);
  checkVertices(to, size);
  return { from, to, weight: weight && weightColumn(weight) };
}

function fromRows(size: number, rows: ArrayLike<ArrayLike<Numeric>>): CheckedEdges {
  const count = rows.length, from = int32s(count), to = int32s(count);
  let wide = count === 0 && isWide(rows), weight: Float64Array | undefined;
  for (let i = 0; i < count; i++) {
    const row = rows[i];
    if (row?.length !== 3 && row?.length !== 2) {
      refuse(
        `use edge ${i}`,
        "a row is [from, to] or [from, to, weight]; columns are { from, to }",
      );
    }
    from[i] = vertexOf(i, row[0], size);
    to[i] = vertexOf(i, row[1], size);
    if (row.length === 2 || (wide ||= typeof row[2] === "bigint")) continue;
    (weight ??= cells(false, count).fill(1))[i] = weightOf(i, row[2], false);
  }
  return { from, to, weight: wide ? wideWeights(rows) : weight };
}

function wideWeights(rows: ArrayLike<ArrayLike<Numeric>>): Float64Array {
  const weight = cells(true, rows.length);
  for (let i = 0; i < rows.length; i++) {
    weight[i] = weightOf(i, rows[i].length === 3 ? rows[i][2] : 1, true);
  }
  return weight;
}

function weightColumn(weights: ArrayLike<Numeric>): Float64Array {
  if (weights instanceof BigInt64Array) return weights as unknown as Float64Array;
  if (weights instanceof Float64Array && !weights.includes(NaN)) return weights;
  const wide = isWide(weights), column = cells(wide, weights.length);
  for (let i = 0; i < column.length; i++) column[i] = weightOf(i, weights[i], wide);
  return column;
}

function weightOf(edge: number, weight: Numeric, wide: boolean): number {
  if (typeof weight !== "bigint" && (typeof weight !== "number" || weight !== weight)) {
    refuse(`use edge ${edge}`, `its weight ${weight} is not a number or a bigint`);
  }
  return toCell(wide, weight);
}

function vertexOf(edge: number, vertex: Numeric, size: number): number {
  const v = typeof vertex === "bigint" ? Number(vertex) : vertex;
  if (v >>> 0 !== v || v >= size) refuse(`use edge ${edge}`, `vertex ${v} is not in [0, ${size})`);
  return v;
}

/** Throws unless every edge has its end in `[0, size)`, given one column of ends. */
export function checkVertices(vertices: ArrayLike<number>, size: number): void {
  for (let i = 0; i < vertices.length; i++) vertexOf(i, vertices[i], size);
}

/** Throws if a weight is infinite. */
export function checkWeights({ weight }: CheckedEdges): void {
  if (!(weight instanceof Float64Array)) return;
  for (let i = 0; i < weight.length; i++) {
    if (!Number.isFinite(weight[i])) {
      refuse(`use edge ${i}`, `its weight ${weight[i]} is not a finite number`);
    }
  }
}
