import { checkIndex, checkSize, exact, refuse } from "../checks.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import type { Graph } from "../graph/graph.ts";
import { BucketQueue } from "./bucket_queue.ts";
import { asImplicit, type ImplicitGraph } from "./implicit_graph.ts";
import {
  listSources,
  type SearchOptions,
  type ShortestPaths,
  shortestPaths,
  type Sources,
} from "./shortest_paths.ts";

// Past this, stepping over empty buckets can cost more than a heap does.
const MOST_BUCKETS = 1024;

/**
 * The least total weight from `sources` to every vertex. A negative weight throws, and so does a
 * distance past 2^53 - 1. O(n + m log m), or O(n + m + the greatest distance) on a graph that
 * promises a `maxWeight` below 1024.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const found = dijkstra(Graph.directed(4, [[0, 1, 5], [0, 2, 1], [2, 1, 2]]), 0);
 * assert.deepEqual([...found.distances], [0, 3, 1, Infinity]);
 * assert.deepEqual(found.pathTo(1), [0, 2, 1]);
 * ```
 */
export function dijkstra(
  graph: Graph | ImplicitGraph,
  sources: Sources,
  options: SearchOptions = {},
): ShortestPaths {
  const walked = asImplicit(graph);
  return settle(walked, walked.maxWeight, sources, options);
}

/** {@link dijkstra} where every weight is 0 or 1; any other throws. O(n + m). */
export function zeroOneBfs(
  graph: Graph | ImplicitGraph,
  sources: Sources,
  options: SearchOptions = {},
): ShortestPaths {
  return settle(asImplicit(graph), 1, sources, options);
}

function settle(
  graph: ImplicitGraph,
  maxWeight: number | undefined,
  sources: Sources,
  { goal, watch }: SearchOptions,
): ShortestPaths {
  const { size } = graph, most = maxWeight ?? Infinity, buckets = most < MOST_BUCKETS;
  if (goal !== undefined) checkIndex(goal, size);
  if (buckets) checkSize(most);
  const queue = buckets ? new BucketQueue(most) : new PriorityQueue();
  const distances = new Float64Array(size).fill(Infinity), parents = new Int32Array(size);
  // A field holds a double in place, where a captured variable would box each one.
  const current = { vertex: -1, distance: 0 };
  const relax = (to: number, weight: number = 1): void => {
    checkIndex(to, size);
    if (!(weight >= 0 && weight <= most) || (buckets && (weight | 0) !== weight)) {
      badWeight(current.vertex, to, weight, most);
    }
    const distance = current.distance + weight;
    if (distance >= distances[to]) return;
    distances[to] = distance;
    parents[to] = current.vertex;
    queue.push(to, distance);
  };
  for (const source of listSources(sources, size)) relax(source, 0);
  while (queue.size > 0) {
    const distance = queue.peekPriority(), v = queue.pop();
    if (distance > distances[v]) continue;
    current.vertex = v;
    current.distance = exact(distance);
    watch?.(v, distance);
    if (v === goal) break;
    graph.edgesFrom(v, relax);
  }
  return shortestPaths(distances, (v) => parents[v]);
}

function badWeight(from: number, to: number, weight: number, most: number): never {
  const cause = weight < 0
    ? "is negative; use bellmanFord"
    : `is not ${most === Infinity ? "a number" : `an integer in [0, ${most}]`}`;
  refuse(`follow the edge from ${from} to ${to}`, `its weight ${weight} ${cause}`);
}
