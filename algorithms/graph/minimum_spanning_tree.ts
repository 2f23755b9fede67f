import { exact } from "../internal/checks.ts";
import { UnionFind } from "../collections/union_find.ts";
import { argsort } from "../sequences/sort.ts";
import { cells, int32s } from "../internal/slab.ts";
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
  const order = argsort(weights), joined = new UnionFind(size);
  const chosen = joinInOrder(joined, order, arranged(from, order), arranged(to, order));
  const edges = new Array<number>(chosen), wide = weights instanceof BigInt64Array;
  let weight = small(wide, 0);
  for (let i = 0; i < chosen; i++) {
    weight += weights[edges[i] = order[i]];
    if (!wide) exact(weight);
  }
  return { connected: joined.groupCount <= 1, weight, edges };
}

// In a pass of its own, the cache misses overlap.
function arranged(ends: ArrayLike<number>, order: Int32Array): Int32Array {
  const sorted = int32s(order.length);
  for (let i = 0; i < order.length; i++) sorted[i] = ends[order[i]];
  return sorted;
}

// Moves the edges that join two groups to the front of `order`, and counts them.
function joinInOrder(
  joined: UnionFind,
  order: Int32Array,
  from: Int32Array,
  to: Int32Array,
): number {
  let chosen = 0;
  for (let i = 0; i < order.length && joined.groupCount > 1; i++) {
    if (joined.merge(from[i], to[i])) order[chosen++] = order[i];
  }
  return chosen;
}
