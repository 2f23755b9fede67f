import { exact } from "../internal/checks.ts";
import type { Graph } from "../graph/graph.ts";
import { Dijkstra } from "./dijkstra.ts";

/** A path, and its total weight. */
export interface Route {
  readonly cost: number;
  /** The vertices from the start to the goal, none of them twice. */
  readonly path: number[];
}

/**
 * A shortest path from `start` to `goal`, or `undefined` if there is none. It runs Dijkstra from both
 * ends, which often meet long before one alone would arrive. A negative weight throws, and so does a
 * cost past 2^53 - 1. O(n + m log m).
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
export function shortestPath(graph: Graph, start: number, goal: number): Route | undefined {
  let cost = Infinity, meeting = -1;
  // The first of equal meetings is kept. Its halves cannot cross, or they would have met sooner.
  const watch = (v: number): void => {
    const total = forward.distanceTo(v) + backward.distanceTo(v);
    if (total >= cost) return;
    cost = total;
    meeting = v;
  };
  const forward: Dijkstra = new Dijkstra(graph, start, { watch });
  const backward: Dijkstra = new Dijkstra(graph.directed ? graph.reversed() : graph, goal, {
    watch,
  });
  while (forward.radius + backward.radius < cost) {
    forward.advance(16);
    backward.advance(16);
  }
  if (meeting < 0) return undefined;
  const rest = backward.pathTo(meeting)!.reverse().slice(1);
  return { cost: exact(cost), path: forward.pathTo(meeting)!.concat(rest) };
}
