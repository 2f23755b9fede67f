import { refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import { rowsOf } from "../graph/graph.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";
import { checkFinite, type Rows } from "../graph/rows.ts";
import { checkLength, copyLengths, tooFar } from "./lengths.ts";
import type { Distances } from "./shortest_paths.ts";

/**
 * The distance `[u][v]` between every two vertices: `Infinity` where there is no way, and
 * `-Infinity` where a way passes a negative cycle. It throws rather than round a distance past
 * 2^53 - 1 in size, or 9.2 × 10^18 as a bigint, and takes at most 10,000 vertices. O(n³ + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const distances = floydWarshall(Graph.directed(3, [[0, 1, 4], [1, 2, -1], [0, 2, 5]]));
 * assert.equal(distances[0][2], 3);
 * assert.equal(distances[2][0], Infinity);
 * ```
 */
export function floydWarshall<W = number>(graph: ImplicitGraph<W>): Distances<W>[] {
  const { size } = graph;
  if (size > 10_000) refuse(`join all pairs of ${size} vertices`, "the limit is 10000");
  const arcs = rowsOf(graph), none = tooFar(arcs.wide), zero = small(arcs.wide, 0);
  checkFinite(arcs);
  const rows: Float64Array[] = [], runs = int32s(size + 1), onNegativeCycles = [];
  for (let v = 0; v < size; v++) rows.push(directLengths(arcs, v));
  for (let k = 0; k < size; k++) {
    if (rows[k][k] >= zero) passThrough(rows, k, none, runs);
    else {
      onNegativeCycles.push(k);
      connectThrough(rows, k, none, zero);
    }
  }
  // Rows of numbers are handed out themselves, since a copy would double the memory.
  const distances = rows.map((row) => copyLengths(row, none, arcs.wide ? undefined : row));
  for (const k of onNegativeCycles) markUnbounded(distances, k);
  return distances as Distances<W>[];
}

function directLengths({ size, wide, offsets, targets, weights }: Rows, v: number): Float64Array {
  const none = tooFar(wide), row = cells(wide, size).fill(none);
  row[v] = small(wide, 0);
  for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
    const weight = weights ? weights[arc] : 1, to = targets[arc];
    if (weight < row[to] || row[to] === none) row[to] = checkLength(weight);
  }
  return row;
}

// Lets every way pass through `k`. The mark `none` must not be added to, so the work goes by the
// runs of vertices that `k` reaches, each of which has its two ends in `runs`.
function passThrough(rows: Float64Array[], k: number, none: number, runs: Int32Array): void {
  const onward = rows[k], size = rows.length;
  let ends = 0, least = onward[k], most = least;
  for (let v = 0; v <= size; v++) {
    const reached = v < size && onward[v] !== none;
    if (+reached !== (ends & 1)) runs[ends++] = v;
    if (reached && onward[v] < least) least = onward[v];
    if (reached && onward[v] > most) most = onward[v];
  }
  const floor = -none;
  for (const row of rows) {
    if (row[k] === none) continue;
    if (row[k] + least <= floor || row[k] + most >= none) checkSums(row, k, onward, none);
    for (let i = 0; i < ends; i += 2) relax(row, k, onward, runs[i], runs[i + 1]);
  }
}

// A sum that is too great matters only where there is no other way.
function checkSums(row: Float64Array, k: number, onward: Float64Array, none: number): void {
  for (let v = 0; v < row.length; v++) {
    const length = row[k] + onward[v];
    if (onward[v] !== none && (length < row[v] || row[v] === none)) checkLength(length);
  }
}

// It takes four at a time, since the loop's own checks cost as much as the work in it.
function relax(row: Float64Array, k: number, onward: Float64Array, v: number, end: number): void {
  const start = row[k];
  for (; v + 3 < end; v += 4) {
    lower(row, v, start + onward[v]);
    lower(row, v + 1, start + onward[v + 1]);
    lower(row, v + 2, start + onward[v + 2]);
    lower(row, v + 3, start + onward[v + 3]);
  }
  for (; v < end; v++) lower(row, v, start + onward[v]);
}

function lower(row: Float64Array, v: number, length: number): void {
  if (length < row[v]) row[v] = length;
}

// Ways through a negative cycle are marked at the end. Until then any length will do for them.
function connectThrough(rows: Float64Array[], k: number, none: number, zero: number): void {
  for (const row of rows) {
    if (row[k] === none) continue;
    for (let v = 0; v < row.length; v++) if (rows[k][v] !== none && row[v] === none) row[v] = zero;
  }
}

function markUnbounded(distances: Float64Array[], k: number): void {
  for (const row of distances) {
    if (row[k] === Infinity || row[k] === -Infinity) continue;
    for (let v = 0; v < row.length; v++) if (distances[k][v] !== Infinity) row[v] = -Infinity;
  }
}
