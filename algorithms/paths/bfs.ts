import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { checkGraph, type ImplicitGraph, isList } from "../graph/implicit_graph.ts";
import {
  goalOf,
  noParents,
  openSources,
  type SearchOptions,
  type ShortestPaths,
  shortestPaths,
  SOURCE,
  type Sources,
  UNREACHED,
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
  graph: ImplicitGraph<unknown>,
  sources: Sources,
  options: SearchOptions = {},
): ShortestPaths {
  checkGraph(graph);
  const { size } = graph, goal = goalOf(options, size), { watch } = options;
  const distances = new Float64Array(size).fill(Infinity), parents = noParents(size);
  const queue = int32s(size);
  let tail = 0, from = SOURCE, next = 0;
  const reach = (to: number, _weight?: unknown, list?: unknown): void => {
    if (list !== undefined) isList(list);
    checkIndex(to, size);
    if (parents[to] !== UNREACHED) return;
    distances[to] = next;
    parents[to] = from;
    queue[tail++] = to;
  };
  for (const source of openSources(graph, sources)) reach(source);
  for (let head = 0; head < tail; head++) {
    from = queue[head];
    next = distances[from] + 1 | 0;
    watch?.(from, next - 1);
    if (from === goal) break;
    graph.edgesFrom(from, reach);
  }
  return shortestPaths(distances, parents);
}
