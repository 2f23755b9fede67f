import { exact } from "../internal/checks.ts";
import { listSources, type ShortestPaths, shortestPaths, type Sources } from "./shortest_paths.ts";
import { checkWeights, type Graph } from "../graph/graph.ts";

/** Shortest paths whose distance is `-Infinity`, with no path, where a way passes a negative cycle. */
export interface SignedPaths extends ShortestPaths {
  /** Whether a source reaches a negative cycle. */
  readonly hasNegativeCycle: boolean;
}

/**
 * Finds the shortest paths from one source or many, with weights of any sign. An undirected edge of
 * negative weight is a negative cycle. It is exact while any n weights sum to less than 2^53 in size,
 * and past that it throws rather than round. O(nm) at worst.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const paths = bellmanFord(Graph.directed(4, [[0, 1, -2], [1, 2, 5], [2, 2, -1]]), 0);
 * assert.deepEqual([...paths.distances], [0, -2, -Infinity, Infinity]);
 * assert.deepEqual(paths.pathTo(1), [0, 1]);
 * ```
 */
export function bellmanFord(graph: Graph, sources: Sources): SignedPaths {
  checkWeights(graph.edges);
  const { size, offsets, targets, weights } = graph;
  const distances = new Float64Array(size).fill(Infinity), previous = new Int32Array(size);
  // The edges on the walk behind each distance. With n of them, it has gone round a negative cycle.
  const hops = new Int32Array(size);
  // No vertex is queued twice, so the queue fits a ring, whose length is a power of two.
  const mask = -1 >>> Math.clz32(size + 1), ring = new Int32Array(mask + 1);
  const queued = new Uint8Array(size);
  let tail = 0;
  const improve = (v: number, distance: number, from: number, hopCount: number): void => {
    distances[v] = distance === -Infinity || hopCount >= size ? -Infinity : exact(distance);
    previous[v] = from;
    hops[v] = hopCount;
    if (queued[v]) return;
    queued[ring[tail] = v] = 1;
    tail = tail + 1 & mask;
  };
  for (const source of listSources(sources, size)) improve(source, 0, -1, 0);
  for (let head = 0; head !== tail; head = head + 1 & mask) {
    const v = ring[head];
    queued[v] = 0;
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      const distance = distances[v] + (weights ? weights[arc] : 1);
      if (distance < distances[targets[arc]]) improve(targets[arc], distance, v, hops[v] + 1);
    }
  }
  const paths = shortestPaths(distances, (v) => previous[v]);
  return {
    distances,
    hasNegativeCycle: distances.includes(-Infinity),
    pathTo: (v) => distances[v] === -Infinity ? undefined : paths.pathTo(v),
  };
}
