import { rowsOf } from "../graph/graph.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";
import { checkFinite, type Rows } from "../graph/rows.ts";
import { copyLengths, refuseLength, tooFar } from "./lengths.ts";
import { settleInPasses } from "./passes.ts";
import { Relaxation, UNBOUNDED } from "./relaxation.ts";
import { Search } from "./search.ts";
import {
  type Distances,
  openSources,
  pathAlong,
  type ShortestPaths,
  type Sources,
  UNREACHED,
} from "./shortest_paths.ts";

/** Shortest paths whose distance is `-Infinity`, with no path, where a way passes a negative cycle. */
export interface SignedPaths<W = number> extends ShortestPaths<W> {
  /** Whether a source reaches a negative cycle. */
  readonly hasNegativeCycle: boolean;
}

/**
 * Finds the shortest paths from one source or many, with weights of any sign. An undirected edge of
 * negative weight is a negative cycle. It is exact while any n weights sum to less than 2^53 in size,
 * or 9.2 × 10^18 as bigints, and past that it throws rather than round. O(nm) at worst, and
 * O(n + m log m) if no weight is negative.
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
export function bellmanFord<W = number>(graph: ImplicitGraph<W>, sources: Sources): SignedPaths<W> {
  const rows = rowsOf(graph), starts = openSources(graph, sources);
  checkFinite(rows);
  const { lengths, none, parents } = rows.hasNegativeWeight
    ? settleInPasses(rows, starts) ?? new Relaxation(rows).run(starts)
    : settle(rows, starts);
  const distances = copyLengths(lengths, none), limit = tooFar(rows.wide);
  let hasNegativeCycle = false;
  for (let v = 0; v < parents.length; v++) {
    if (parents[v] === UNBOUNDED) {
      distances[v] = -Infinity;
      hasNegativeCycle = true;
    } else if (parents[v] !== UNREACHED && lengths[v] >= limit) refuseLength(rows.wide);
  }
  return {
    distances: distances as Distances<W>,
    hasNegativeCycle,
    pathTo: (v) => pathAlong(parents, v),
  };
}

function settle(rows: Rows, sources: number[]): Search {
  const search = new Search(rows, sources);
  search.advance(Infinity, -1, undefined);
  const { lengths, none, parents } = search;
  for (let v = 0; v < rows.size; v++) if (lengths[v] === none) parents[v] = UNREACHED;
  return search;
}
