import { exact } from "../internal/checks.ts";
import { UnionFind } from "../collections/union_find.ts";
import { argsort } from "../sequences/sort.ts";
import { cells } from "../internal/slab.ts";
import { type Numeric, small } from "../internal/wide.ts";
import { type CheckedEdges, checkWeights, edgeColumns, type Edges } from "./edges.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { edgesOf } from "./rows.ts";

/** The lightest edges that join all that can be joined. */
export interface SpanningTree<W = number> {
  /** Whether they join every vertex. If not, they are a tree for each component. */
  readonly connected: boolean;
  readonly weight: W;
  /** The indices of the edges, lightest first. */
  readonly edges: number[];
}

/**
 * Finds a minimum spanning tree, by Kruskal's method. Of equal edges the earlier is preferred. It
 * throws if a running total of numbers passes 2^53 - 1 in size; one of bigints has no limit.
 * O(n + m log m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = minimumSpanningTree(3, [[0, 1, 5], [1, 2, 1], [0, 2, 2]]);
 * assert.deepEqual(tree, { connected: true, weight: 3, edges: [1, 2] });
 * ```
 */
export function minimumSpanningTree(size: number, edges: Edges): SpanningTree;
/** The same, with bigint weights. */
export function minimumSpanningTree(size: number, edges: Edges<bigint>): SpanningTree<bigint>;
/** The same, over the edges of a graph, whose directions are ignored. */
export function minimumSpanningTree<W = number>(graph: ImplicitGraph<W>): SpanningTree<W>;
export function minimumSpanningTree(
  graph: number | ImplicitGraph<unknown>,
  edges?: Edges<Numeric>,
): SpanningTree<unknown> {
  if (typeof graph === "number") return kruskal(graph, edgeColumns(graph, edges!));
  const rows = rowsOf(graph);
  return kruskal(rows.size, edgesOf(rows));
}

function kruskal(size: number, columns: CheckedEdges): SpanningTree {
  checkWeights(columns);
  const { from, to, weight: weights = cells(false, from.length).fill(1) } = columns;
  const order = argsort(weights), joined = new UnionFind(size), chosen: number[] = [];
  const wide = weights instanceof BigInt64Array;
  let weight = small(wide, 0);
  for (let i = 0; i < order.length && chosen.length < size - 1; i++) {
    const edge = order[i];
    if (!joined.merge(from[edge], to[edge])) continue;
    chosen.push(edge);
    weight += weights[edge];
    if (!wide) exact(weight);
  }
  return { connected: chosen.length >= size - 1, weight, edges: chosen };
}
