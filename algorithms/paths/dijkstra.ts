import { checkNumber } from "../internal/checks.ts";
import { storedRows } from "../graph/graph.ts";
import { checkGraph, type ImplicitGraph } from "../graph/implicit_graph.ts";
import { copyLengths, guardLengths, handOut, tooFar } from "./lengths.ts";
import { Search } from "./search.ts";
import {
  type Distances,
  goalOf,
  openSources,
  pathAlong,
  type SearchOptions,
  type ShortestPaths,
  type Sources,
} from "./shortest_paths.ts";

/**
 * The least total weight from `sources` to every vertex. A negative weight throws. Distances are
 * exact up to 2^53 - 1, or 9.2 × 10^18 with bigint weights, and one past that throws if it is read.
 * O(n + m log m), or O(n + m) on a large graph that promises a `maxWeight` below 1024.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const found = dijkstra(Graph.directed(4, [[0, 1, 5], [0, 2, 1], [2, 1, 2]]), 0);
 * assert.deepEqual([...found.distances], [0, 3, 1, Infinity]);
 * assert.deepEqual(found.pathTo(1), [0, 2, 1]);
 *
 * const far = dijkstra({
 *   size: 5,
 *   zero: 0n,
 *   edgesFrom: (v, visit) => v < 3 && visit(v + 1, 10n ** 18n),
 * }, 0);
 * assert.deepEqual(far.distances.slice(3), [3n * 10n ** 18n, Infinity]);
 * ```
 */
export function dijkstra<W = number>(
  graph: ImplicitGraph<W>,
  sources: Sources,
  options: SearchOptions<W> = {},
): Dijkstra<W> {
  const search = new Dijkstra(graph, sources, options);
  search.advance();
  return search;
}

/** {@link dijkstra} where every weight is 0 or 1; any other throws. O(n + m). */
export function zeroOneBfs<W = number>(
  graph: ImplicitGraph<W>,
  sources: Sources,
  options: SearchOptions<W> = {},
): ShortestPaths<W> {
  checkGraph(graph);
  return dijkstra(
    {
      size: graph.size,
      zero: graph.zero,
      maxWeight: 1,
      edgesFrom: (v, visit) => graph.edgesFrom(v, visit),
    },
    openSources(graph, sources),
    options,
  );
}

/**
 * The search of {@link dijkstra}, going only as far as it is asked to. `stitch` advances two of them
 * until the best route is certain.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const search = new Dijkstra(Graph.directed(3, [[0, 1, 5], [1, 2, 1]]), 0);
 * search.advance(1);
 * assert.deepEqual([search.radius, search.distanceTo(2)], [5, Infinity]);
 * ```
 */
export class Dijkstra<W = number> implements ShortestPaths<W> {
  // Not `#search`, since `stitch` reads it.
  private readonly search: Search;
  readonly #goal: number;
  readonly #watch: ((v: number) => void) | undefined;
  #distances: Float64Array | undefined;

  /** Sets out from `sources`, with nothing settled yet. */
  constructor(graph: ImplicitGraph<W>, sources: Sources, options: SearchOptions<W> = {}) {
    const walked = storedRows(graph) ?? graph;
    this.#goal = goalOf(options, graph.size);
    this.search = new Search(walked, openSources(graph, sources), graph.maxWeight);
    const { watch } = options;
    this.#watch = watch && ((v) => watch(v, this.distanceTo(v) as W));
  }

  /** The least distance found so far for each vertex, or `Infinity`. O(n) after each advance. */
  get distances(): Distances<W> {
    return (this.#distances ??= distancesOf(this.search)) as Distances<W>;
  }

  /** Distances up to this are final, and no other is below it. It is `Infinity` at the end. */
  get radius(): W | number {
    return handOut(this.search.radius);
  }

  /** The least distance found so far for `v`, or `Infinity`. O(1). */
  distanceTo(v: number): W | number {
    return handOut(this.search.lengthOf(v));
  }

  pathTo(v: number): number[] | undefined {
    // Where the distance is not exact, the path need not be the shortest, and this throws too.
    return this.distanceTo(v) === Infinity ? undefined : pathAlong(this.search.parents, v);
  }

  /** Settles `count` more vertices, or all the rest. It also stops after the `goal`. */
  advance(count?: number): void {
    this.#distances = undefined;
    const limit = arguments.length > 0 ? checkNumber(count!) : Infinity;
    this.search.advance(limit, this.#goal, this.#watch);
  }
}

function distancesOf({ lengths, none, wide, wentTooFar }: Search): Float64Array {
  const distances = copyLengths(lengths, none), limit = tooFar(wide);
  for (let v = 0; wentTooFar && v < lengths.length; v++) {
    if (lengths[v] >= limit && lengths[v] !== none) return guardLengths(distances, wide);
  }
  return distances;
}
