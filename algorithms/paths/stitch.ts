import { exact } from "../internal/checks.ts";
import type { Dijkstra } from "./dijkstra.ts";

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
 * It advances both until no other route can be shorter, so it costs at most what they do, plus
 * O(the edges). A cost past 2^53 - 1 throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 * import { Dijkstra } from "./dijkstra.ts";
 *
 * const graph = Graph.directed(4, [[0, 3, 1], [0, 1, 2], [1, 2, 3], [2, 3, 4]]);
 * const fromStart = new Dijkstra(graph, 0), toGoal = new Dijkstra(graph.reversed(), 3);
 * const best = stitch(fromStart, toGoal, (visit) => visit(1, 2, 3));
 * assert.deepEqual([best?.cost, best?.path], [9, [0, 1, 2, 3]]);
 * ```
 */
export function stitch(fromStart: Dijkstra, toGoal: Dijkstra, edges: EdgeWalk): Stitch | undefined {
  for (let settled = 0;;) {
    const { cost, edge, count } = leastBound(fromStart, toGoal, edges);
    if (!edge) return undefined;
    const firstOpen = fromStart.distanceTo(edge.from) > fromStart.radius;
    const secondOpen = toGoal.distanceTo(edge.to) > toGoal.radius;
    if (!firstOpen && !secondOpen) {
      const path = fromStart.pathTo(edge.from)!.concat(toGoal.pathTo(edge.to)!.reverse());
      return { cost: exact(cost), edge, path };
    }
    // A round settles at least as many vertices as there are edges to look over again.
    const batch = Math.max(count, settled >> 4);
    settled += batch;
    const first = firstOpen && (!secondOpen || fromStart.radius <= toGoal.radius);
    (first ? fromStart : toGoal).advance(batch);
  }
}

// The first edge whose route could be the shortest, given that a half that is not yet final is no
// shorter than its search's radius. If both its halves are final, it wins.
function leastBound(
  fromStart: Dijkstra,
  toGoal: Dijkstra,
  edges: EdgeWalk,
): { cost: number; edge?: Stitch["edge"]; count: number } {
  const least: ReturnType<typeof leastBound> = { cost: Infinity, edge: undefined, count: 0 };
  const before = fromStart.radius, after = toGoal.radius;
  edges((from, to, weight) => {
    const cost = Math.min(fromStart.distanceTo(from), before) + exact(weight) +
      Math.min(toGoal.distanceTo(to), after);
    least.count++;
    if (cost >= least.cost) return;
    least.cost = cost;
    least.edge = { from, to, weight };
  });
  return least;
}
