import { checkIndex } from "../internal/checks.ts";
import { storedRows } from "../graph/graph.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";
import type { Rows } from "../graph/rows.ts";
import { dijkstra } from "./dijkstra.ts";
import { checkLength, join } from "./lengths.ts";
import { Search } from "./search.ts";
import { listSources, pathAlong } from "./shortest_paths.ts";

/** A path, and its total weight. */
export interface Route<W = number> {
  readonly cost: W;
  /** The vertices from the start to the goal, none of them twice. */
  readonly path: number[];
}

/**
 * A shortest path from `start` to `goal`, or `undefined` if there is none. It runs Dijkstra as far
 * as the goal; on a `Graph.undirected`, from both ends, which often meet much sooner. A negative weight
 * throws, and so does a cost past 2^53 - 1, or 9.2 × 10^18 with bigint weights. O(n + m log m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const graph = Graph.directed(3, [[0, 1, 5], [0, 2, 1], [2, 1, 2]]);
 * assert.deepEqual(shortestPath(graph, 0, 1), { cost: 3, path: [0, 2, 1] });
 * ```
 */
export function shortestPath<W = number>(
  graph: ImplicitGraph<W>,
  start: number,
  goal: number,
): Route<W> | undefined {
  const rows = storedRows(graph);
  checkIndex(goal, graph.size);
  // Turning a directed graph round would cost much of what one whole search does.
  if (rows && !rows.directed) return fromBothEnds(rows, start, goal) as Route<W> | undefined;
  const found = dijkstra(graph, start, { goal }), path = found.pathTo(goal);
  return path && { cost: found.distanceTo(goal) as W, path };
}

function fromBothEnds(rows: Rows, start: number, goal: number): Route | undefined {
  const forward = new Search(rows, listSources(start, rows.size));
  const backward = new Search(rows, [goal]);
  let cost = Infinity, meeting = -1;
  // The first of equal meetings is kept. Its halves cannot cross, or they would have met sooner.
  const watch = (v: number): void => {
    if (forward.lengths[v] === forward.none || backward.lengths[v] === backward.none) return;
    const total = forward.lengths[v] + backward.lengths[v];
    if (total >= cost) return;
    cost = total;
    meeting = v;
  };
  while (join(forward.radius, backward.radius) < cost) {
    forward.advance(16, -1, watch);
    backward.advance(16, -1, watch);
  }
  if (meeting < 0) return undefined;
  const rest = pathAlong(backward.parents, meeting)!.reverse().slice(1);
  return { cost: checkLength(cost), path: pathAlong(forward.parents, meeting)!.concat(rest) };
}
