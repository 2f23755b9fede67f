import { exact } from "../internal/checks.ts";
import { UnionFind } from "../collections/union_find.ts";
import { argsort } from "../sequences/sort.ts";
import { checkWeights, edgeColumns, type Edges } from "./graph.ts";

/** The lightest edges that join all that can be joined. */
export interface SpanningTree {
  /** Whether they join every vertex. If not, they are a tree for each component. */
  readonly connected: boolean;
  readonly weight: number;
  /** The indices of the edges, lightest first. */
  readonly edges: number[];
}

/**
 * Finds a minimum spanning tree, by Kruskal's method. Of equal edges the earlier is preferred. It
 * throws if the running total passes 2^53 - 1 in size. O(n + m log m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = minimumSpanningTree(3, [[0, 1, 5], [1, 2, 1], [0, 2, 2]]);
 * assert.deepEqual(tree, { connected: true, weight: 3, edges: [1, 2] });
 * ```
 */
export function minimumSpanningTree(size: number, edges: Edges): SpanningTree {
  const columns = edgeColumns(size, edges);
  checkWeights(columns);
  const { from, to, weight: weights = new Float64Array(from.length).fill(1) } = columns;
  const order = argsort(weights), joined = new UnionFind(size), chosen: number[] = [];
  let weight = 0;
  for (let i = 0; i < order.length && chosen.length < size - 1; i++) {
    const edge = order[i];
    if (!joined.merge(from[edge], to[edge])) continue;
    chosen.push(edge);
    weight = exact(weight + weights[edge]);
  }
  return { connected: chosen.length >= size - 1, weight, edges: chosen };
}
