import { checkIndex } from "../internal/checks.ts";
import type { Graph } from "../graph/graph.ts";
import { asImplicit, type ImplicitGraph } from "./implicit_graph.ts";
import {
  listSources,
  type SearchOptions,
  type ShortestPaths,
  shortestPaths,
  type Sources,
} from "./shortest_paths.ts";

/**
 * The fewest edges from `sources` to every vertex. Weights are ignored. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * // From 1, add one or double.
 * const { distances } = bfs({
 *   size: 100,
 *   edgesFrom(v, visit) {
 *     if (v + 1 < 100) visit(v + 1);
 *     if (2 * v < 100) visit(2 * v);
 *   },
 * }, 1);
 * assert.equal(distances[10], 4);
 * ```
 */
export function bfs(
  graph: Graph | ImplicitGraph,
  sources: Sources,
  { goal, watch }: SearchOptions = {},
): ShortestPaths {
  const walked = asImplicit(graph), { size } = graph;
  if (goal !== undefined) checkIndex(goal, size);
  const distances = new Float64Array(size).fill(Infinity), parents = new Int32Array(size);
  const queue = new Int32Array(size);
  let tail = 0, from = -1, next = 0;
  const reach = (to: number): void => {
    checkIndex(to, size);
    if (distances[to] !== Infinity) return;
    distances[to] = next;
    parents[to] = from;
    queue[tail++] = to;
  };
  listSources(sources, size).forEach(reach);
  for (let head = 0; head < tail; head++) {
    from = queue[head];
    next = distances[from] + 1 | 0;
    watch?.(from, next - 1);
    if (from === goal) break;
    walked.edgesFrom(from, reach);
  }
  return shortestPaths(distances, (v) => parents[v]);
}
