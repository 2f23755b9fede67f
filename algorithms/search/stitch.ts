import { checkIndex, exact } from "../checks.ts";
import type { ShortestPaths } from "./shortest_paths.ts";

/** Calls `visit` for each of some edges. */
export type EdgeWalk = (visit: (from: number, to: number, weight: number) => void) => void;

/** The best route through one of some edges. */
export interface Stitch {
  readonly cost: number;
  /** The edge that the two halves are joined by. */
  readonly edge: { readonly from: number; readonly to: number; readonly weight: number };
  /** The vertices from the start to the goal. */
  readonly path: number[];
}

/**
 * The shortest route that takes at least one of `edges`, or `undefined` if there is none.
 * `fromStart` is a search from the start, and `toGoal` a search of the reversed graph from the goal.
 * The first of equal edges wins. O(the edges + the route). A cost past 2^53 - 1 throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 * import { dijkstra } from "./dijkstra.ts";
 *
 * const graph = Graph.directed(4, [[0, 3, 1], [0, 1, 2], [1, 2, 3], [2, 3, 4]]);
 * const best = stitch(dijkstra(graph, 0), dijkstra(graph.reversed(), 3), (visit) => visit(1, 2, 3));
 * assert.deepEqual([best?.cost, best?.path], [9, [0, 1, 2, 3]]);
 * ```
 */
export function stitch(
  fromStart: ShortestPaths,
  toGoal: ShortestPaths,
  edges: EdgeWalk,
): Stitch | undefined {
  let cost = Infinity, edge: Stitch["edge"] | undefined;
  edges((from, to, weight) => {
    checkIndex(from, fromStart.distances.length);
    checkIndex(to, toGoal.distances.length);
    const total = fromStart.distances[from] + exact(weight) + toGoal.distances[to];
    if (total >= cost) return;
    cost = total;
    edge = { from, to, weight };
  });
  if (!edge) return undefined;
  const path = fromStart.pathTo(edge.from)!.concat(toGoal.pathTo(edge.to)!.reverse());
  return { cost: exact(cost), edge, path };
}
