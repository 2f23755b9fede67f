import { checkIndex, checkSize, exact, refuse } from "../internal/checks.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import type { EdgeColumns, Graph } from "../graph/graph.ts";
import { BucketQueue } from "./bucket_queue.ts";
import { asImplicit, type ImplicitGraph, type Visit } from "./implicit_graph.ts";
import {
  listSources,
  pathOf,
  type SearchOptions,
  type ShortestPaths,
  type Sources,
} from "./shortest_paths.ts";

// Past this, stepping over empty buckets can cost more than a heap does.
const MOST_BUCKETS = 1024;
const INT32_MAX = 2147483647;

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
): Dijkstra {
  const search = new Dijkstra(graph, sources, options);
  search.advance();
  return search;
}

/** {@link dijkstra} where every weight is 0 or 1; any other throws. O(n + m). */
export function zeroOneBfs(
  graph: Graph | ImplicitGraph,
  sources: Sources,
  options: SearchOptions = {},
): ShortestPaths {
  const walked = asImplicit(graph);
  return dijkstra(
    { size: graph.size, maxWeight: 1, edgesFrom: walked.edgesFrom.bind(walked) },
    sources,
    options,
  );
}

/**
 * The search of {@link dijkstra}, going only as far as it is asked to. `stitch` advances two of them
 * until the best route is certain.
 */
export class Dijkstra implements ShortestPaths {
  readonly #graph: ImplicitGraph;
  readonly #options: SearchOptions;
  readonly #queue: BucketQueue | PriorityQueue;
  // The distances, in 32 bits where they must fit, since the search mostly waits for memory.
  readonly #lengths: Int32Array | Float64Array;
  readonly #unreached: number;
  readonly #parents: Int32Array;
  readonly #relax: Visit;
  #widened: Float64Array | undefined;
  #vertex = -1;
  #distance = 0;

  /** Sets out from `sources`, with nothing settled yet. */
  constructor(graph: Graph | ImplicitGraph, sources: Sources, options: SearchOptions = {}) {
    const { size, maxWeight: most = Infinity } = this.#graph = asImplicit(graph);
    // A search that stops early might not meet a negative edge that would change its answer.
    if (!("edgesFrom" in graph)) checkNotNegative(graph.edges);
    const buckets = most < MOST_BUCKETS;
    if (options.goal !== undefined) checkIndex(options.goal, size);
    if (buckets) checkSize(most);
    this.#options = options;
    const queue = this.#queue = buckets ? new BucketQueue(most) : new PriorityQueue();
    const narrow = buckets && size * most < INT32_MAX;
    this.#unreached = narrow ? INT32_MAX : Infinity;
    const lengths = this.#lengths = new (narrow ? Int32Array : Float64Array)(size).fill(
      this.#unreached,
    );
    const parents = this.#parents = new Int32Array(size);
    this.#relax = (to, weight = 1) => {
      checkIndex(to, size);
      if (!(weight >= 0 && weight <= most) || (buckets && (weight | 0) !== weight)) {
        badWeight(this.#vertex, to, weight, most);
      }
      const distance = this.#distance + weight;
      if (distance >= lengths[to]) return;
      lengths[to] = distance;
      parents[to] = this.#vertex;
      queue.push(to, distance);
    };
    for (const source of listSources(sources, size)) this.#relax(source, 0);
  }

  /** The least distance found so far for each vertex, or `Infinity`. O(n) after each advance. */
  get distances(): Float64Array {
    if (this.#lengths instanceof Float64Array) return this.#lengths;
    return this.#widened ??= widen(this.#lengths);
  }

  /** Distances up to this are final, and no other is below it. It is `Infinity` at the end. */
  get radius(): number {
    return this.#queue.size > 0 ? this.#queue.peekPriority() : Infinity;
  }

  /** The least distance found so far for `v`, or `Infinity`. O(1). */
  distanceTo(v: number): number {
    checkIndex(v, this.#lengths.length);
    return this.#lengths[v] === this.#unreached ? Infinity : this.#lengths[v];
  }

  pathTo(v: number): number[] | undefined {
    return this.distanceTo(v) === Infinity ? undefined : pathOf(v, (v) => this.#parents[v]);
  }

  /** Settles `count` more vertices, or all the rest. It also stops after the `goal`. */
  advance(count = Infinity): void {
    const graph = this.#graph, queue = this.#queue, lengths = this.#lengths, relax = this.#relax;
    const { goal = -1, watch } = this.#options;
    this.#widened = undefined;
    for (let settled = 0; settled < count && queue.size > 0;) {
      const distance = queue.peekPriority(), v = queue.pop();
      if (distance > lengths[v]) continue;
      settled++;
      this.#vertex = v;
      this.#distance = exact(distance);
      watch?.(v, distance);
      graph.edgesFrom(v, relax);
      if (v === goal) break;
    }
  }
}

function checkNotNegative({ from, to, weight = [] }: EdgeColumns): void {
  for (let i = 0; i < weight.length; i++) {
    if (!(weight[i] >= 0)) badWeight(from[i], to[i], weight[i], Infinity);
  }
}

function widen(lengths: Int32Array): Float64Array {
  const distances = new Float64Array(lengths.length);
  for (let v = 0; v < lengths.length; v++) {
    distances[v] = lengths[v] === INT32_MAX ? Infinity : lengths[v];
  }
  return distances;
}

function badWeight(from: number, to: number, weight: number, most: number): never {
  const cause = weight < 0
    ? "is negative; use bellmanFord"
    : `is not ${most === Infinity ? "a number" : `an integer in [0, ${most}]`}`;
  refuse(`follow the edge from ${from} to ${to}`, `its weight ${weight} ${cause}`);
}
