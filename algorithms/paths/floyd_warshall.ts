import { exact, refuse } from "../internal/checks.ts";
import { checkWeights, type Graph } from "../graph/graph.ts";

/**
 * The distance `[u][v]` between every two vertices: `Infinity` where there is no way, and
 * `-Infinity` where a way passes a negative cycle. It throws rather than round a distance past
 * 2^53 - 1 in size, and takes at most 10,000 vertices. O(n³ + m).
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
export function floydWarshall(graph: Graph): Float64Array[] {
  const { size } = graph;
  if (size > 10_000) refuse(`join all pairs of ${size} vertices`, "the limit is 10000");
  checkWeights(graph.edges);
  const rows = Array.from({ length: size }, (_, v) => directDistances(graph, v));
  for (let k = 0; k < size; k++) {
    const onward = rows[k];
    if (onward[k] < 0) onward.set(onward.map((d) => d < Infinity ? -Infinity : d));
    // A sum of checked terms is exact, or too large to pass a later check.
    onward.forEach(checkDistance);
    for (const row of rows) {
      checkDistance(row[k]);
      if (row[k] < Infinity) relax(row, row[k], onward);
    }
  }
  for (const row of rows) row.forEach(checkDistance);
  return rows;
}

function directDistances({ size, offsets, targets, weights }: Graph, v: number): Float64Array {
  const row = new Float64Array(size).fill(Infinity);
  row[v] = 0;
  for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
    row[targets[arc]] = Math.min(row[targets[arc]], weights ? weights[arc] : 1);
  }
  return row;
}

// It takes four at a time, since the loop's own checks cost as much as the work in it.
function relax(row: Float64Array, start: number, onward: Float64Array): void {
  const size = row.length | 0;
  let v = 0;
  for (; v + 3 < size; v += 4) {
    lower(row, v, start + onward[v]);
    lower(row, v + 1, start + onward[v + 1]);
    lower(row, v + 2, start + onward[v + 2]);
    lower(row, v + 3, start + onward[v + 3]);
  }
  for (; v < size; v++) lower(row, v, start + onward[v]);
}

// The sum of the two infinities is NaN, which rightly lowers nothing.
function lower(row: Float64Array, v: number, distance: number): void {
  if (distance < row[v]) row[v] = distance;
}

function checkDistance(distance: number): void {
  if (Number.isFinite(distance)) exact(distance);
}
