import { cells, int32s } from "../internal/slab.ts";
import { touched } from "../internal/touched.ts";
import { small } from "../internal/wide.ts";
import { type CheckedEdges, checkWeights } from "./edges.ts";

/**
 * A graph in compressed rows, which the algorithms read and nobody changes. The arcs out of `v` are
 * the slots from `offsets[v]` up to `offsets[v + 1]`, in the order of their edges.
 */
export interface Rows {
  readonly size: number;
  readonly directed: boolean;
  /** Whether the weights are bigints. */
  readonly wide: boolean;
  readonly hasNegativeWeight: boolean;
  readonly offsets: Int32Array;
  readonly targets: Int32Array;
  readonly weights: Float64Array | undefined;
  /** Where each edge starts. With the rows, that is enough to list the edges again. */
  readonly from: ArrayLike<number>;
}

type Column = ArrayLike<number>;

const BATCH = 512;
let batchSlots: Int32Array | undefined;

/** Sorts into rows as many edges as `edges.from` has, which it keeps. Unchecked. O(n + m). */
export function layRows(size: number, edges: CheckedEdges, directed: boolean): Rows {
  const { from, to, weight } = edges, wide = weight instanceof BigInt64Array;
  const offsets = touched(int32s(size + 1)), arcs = directed ? from.length : 2 * from.length;
  countRows(from, offsets);
  if (!directed) countRows(to, offsets);
  findStarts(offsets);
  const targets = int32s(arcs), weights = weight && cells(wide, arcs);
  const rows = { size, directed, wide, hasNegativeWeight: false, offsets, targets, weights, from };
  rows.hasNegativeWeight = fillRows(rows, edges);
  return rows;
}

// Until the rows are full, `offsets[v + 1]` is first the length of row `v`, then its next free slot.
function countRows(vertices: ArrayLike<number>, offsets: Int32Array): void {
  for (let i = 0; i < vertices.length; i++) offsets[vertices[i] + 1]++;
}

function findStarts(offsets: Int32Array): void {
  for (let v = 1, start = 0; v < offsets.length; v++) {
    const length = offsets[v];
    offsets[v] = start;
    start += length;
  }
}

// Finding an arc's slot and writing to it both miss the cache. In passes of their own, over a batch of
// edges, the misses overlap. Returns whether a weight is negative, which costs least to see here.
function fillRows(
  { directed, wide, offsets, targets, weights }: Rows,
  { from, to, weight }: CheckedEdges,
): boolean {
  const slots = batchSlots ??= new Int32Array(2 * BATCH);
  let negative = false;
  for (let l = 0; l < from.length; l += BATCH) {
    const r = Math.min(l + BATCH, from.length);
    takeSlots(offsets, from, directed ? undefined : to, l, r, slots);
    for (let side = 0; side < (directed ? 1 : 2); side++) {
      placeEnds(targets, side === 0 ? to : from, l, r, slots, side);
      if (weights && placeWeights(weights, weight!, l, r, slots, side, wide)) negative = true;
    }
  }
  return negative;
}

// Each edge of `[l, r)` has two places in `slots`: for its arc, and for the one back, if there is one.
function takeSlots(
  offsets: Int32Array,
  from: Column,
  to: Column | undefined,
  l: number,
  r: number,
  slots: Int32Array,
): void {
  for (let i = l, k = 0; i < r; i++, k += 2) {
    slots[k] = offsets[from[i] + 1]++;
    if (to) slots[k + 1] = offsets[to[i] + 1]++;
  }
}

function placeEnds(
  targets: Int32Array,
  ends: Column,
  l: number,
  r: number,
  slots: Int32Array,
  k: number,
): void {
  for (let i = l; i < r; i++, k += 2) targets[slots[k]] = ends[i];
}

function placeWeights(
  weights: Float64Array,
  given: Column,
  l: number,
  r: number,
  slots: Int32Array,
  k: number,
  wide: boolean,
): boolean {
  const zero = small(wide, 0);
  let negative = false;
  for (let i = l; i < r; i++, k += 2) if ((weights[slots[k]] = given[i]) < zero) negative = true;
  return negative;
}

/** The edges that `rows` were laid from, in their order. They are not to be handed out. O(n + m). */
export function edgesOf({ directed, wide, offsets, targets, weights, from }: Rows): CheckedEdges {
  const next = copyOf(offsets), to = int32s(from.length);
  const weight = weights && cells(wide, from.length);
  for (let i = 0; i < from.length; i++) {
    const arc = next[from[i]]++;
    to[i] = targets[arc];
    if (weight) weight[i] = weights[arc];
    if (!directed) next[to[i]]++;
  }
  return { from, to, weight };
}

/** Writes into `slots` the index of the edge behind each arc, and returns them. O(n + m). */
export function numberArcs(
  { directed, offsets, targets, from }: Rows,
  slots: Int32Array,
): Int32Array {
  const next = copyOf(offsets);
  for (let i = 0; i < from.length; i++) {
    const arc = next[from[i]]++;
    slots[arc] = i;
    if (!directed) slots[next[targets[arc]]++] = i;
  }
  return slots;
}

/** Every arc turned round, as an edge, in the order of the rows. O(n + m). */
export function turnedArcs({ size, offsets, targets, weights }: Rows): CheckedEdges {
  const to = int32s(targets.length);
  for (let v = 0; v < size; v++) {
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) to[arc] = v;
  }
  return { from: targets, to, weight: weights };
}

/** The rows of the graph with every edge turned round. O(n + m). */
export function turnedRows(rows: Rows): Rows {
  return rows.directed ? layRows(rows.size, turnedArcs(rows), true) : rows;
}

/** The rows of the graph with the directions of its edges ignored, and maybe no weights. O(n + m). */
export function bothWays(rows: Rows): Rows {
  if (!rows.directed) return rows;
  return layRows(rows.size, { ...turnedArcs(rows), weight: undefined }, false);
}

/** The targets in row `v`, in a new array. Unchecked. */
export function listRow({ offsets, targets }: Rows, v: number): number[] {
  const start = offsets[v], row = new Array<number>(offsets[v + 1] - start);
  for (let i = 0; i < row.length; i++) row[i] = targets[start + i];
  return row;
}

/** Throws, naming the edge, if a weight is infinite. O(m). */
export function checkFinite(rows: Rows): void {
  const { wide, weights } = rows;
  for (let arc = 0; weights && !wide && arc < weights.length; arc++) {
    if (!Number.isFinite(weights[arc])) checkWeights(edgesOf(rows));
  }
}

/** A private copy of `values`. */
export function copyOf(values: ArrayLike<number>): Int32Array {
  const copy = int32s(values.length);
  copy.set(values);
  return copy;
}
