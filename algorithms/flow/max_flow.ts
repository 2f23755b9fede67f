import { checkArity } from "../internal/arguments.ts";
import { checkIndex } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { type Numeric, small, type Widened } from "../internal/wide.ts";
import type { Arcs } from "./arcs.ts";
import { type Amount, type FlowEdge, type FlowOptions, Network } from "./network.ts";

/**
 * Maximum flow and minimum cut, by Dinic's method. A capacity is an integer in `[0, 2^53)`, or
 * `Infinity`. With `{ zero: 0n }`, or from the first bigint on, amounts are bigints below 2^63 - 1. A
 * flow past the limit throws, and changes nothing.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const network = new MaxFlow(3);
 * const first = network.addEdge(0, 1, Infinity);
 * network.addEdge(1, 2, 4);
 * assert.equal(network.flow(0, 2), 4);
 * assert.equal(network.getEdge(first).flow, 4);
 * assert.deepEqual(network.minCut(0), [true, true, false]);
 *
 * const wide = new MaxFlow(2, { zero: 0n });
 * wide.addEdge(0, 1, 10n ** 18n);
 * assert.equal(wide.flow(0, 1) + 1n, 10n ** 18n + 1n);
 * ```
 */
export class MaxFlow<W extends Numeric = number> {
  readonly #network: Network;

  /** Makes a network of `size` vertices and no edges. */
  constructor(size: number, options?: FlowOptions<W>) {
    this.#network = new Network(size, options);
  }

  /** Adds a directed edge, and returns its index. Amortised O(1). */
  addEdge(from: number, to: number, capacity: Amount<W>): number {
    checkArity(arguments.length, 3);
    return this.#network.add(from, to, capacity);
  }

  /** Edge `i` as it is now. O(1). */
  getEdge(i: number): FlowEdge<W> {
    return this.#network.edge(i) as FlowEdge<W>;
  }

  /** Every edge as it is now, in the order that they were added. O(m). */
  edges(): FlowEdge<W>[] {
    return this.#network.edges() as FlowEdge<W>[];
  }

  /** Sets the capacity and the flow of edge `i`, and of no other. O(1). */
  changeEdge(i: number, capacity: Amount<W>, flow: Amount<W>): void {
    this.#network.change(i, capacity, flow);
  }

  /**
   * Sends as much more flow as it can, up to `limit`, and returns how much. O(n²m) at worst, and
   * O((n + m)√m) if every capacity is 1. A later call costs only what it searches.
   */
  flow(source: number, sink: number, limit?: Amount<W>): Widened<W> {
    const network = this.#network;
    const budget = network.budget(source, sink, arguments.length < 3 ? Infinity : limit!);
    return network.attempt((arcs) => {
      const search = searchFor(network);
      let sent = network.typed(0);
      while (sent < budget && search.layer(arcs, source, sink)) {
        sent += search.block(network, source, sink, budget - sent);
      }
      network.checkBounded(sent);
      return sent as Widened<W>;
    });
  }

  /**
   * Whether `source` can still send flow to each vertex. After a maximum flow, the edges from those
   * that it can to the rest are a minimum cut. O(n + m).
   */
  minCut(source: number): boolean[] {
    const network = this.#network;
    checkIndex(source, network.size);
    const search = searchFor(network), reached = [];
    search.layer(network.arcs(), source, -1);
    for (let v = 0; v < network.size; v++) reached.push(search.layers[v] !== -1);
    return reached;
  }
}

// A search runs no code of the caller's, so all networks can share one, and none pays to make it.
let shared: Search | undefined;

function searchFor({ size, wide }: Network): Search {
  if (shared?.wide !== wide || shared.layers.length < size) shared = new Search(size, wide);
  return shared;
}

// Whether setting all `length` cells of an array at once beats setting `count` of them one by one.
function isMost(count: number, length: number): boolean {
  return 8 * count > length + 512;
}

class Search {
  readonly wide: boolean;
  /** The fewest arcs with room that lead from the source to each vertex, or -1. */
  readonly layers: Int32Array;
  // The first `#reached` are the vertices that may have a layer.
  readonly #queue: Int32Array;
  #reached = 0;
  // By vertex, the first arc that may still be of use in this phase.
  readonly #next: Int32Array;
  // By layer, the vertex on the path, what it was asked for, and how much of that it has yet to find.
  readonly #path: Int32Array;
  readonly #asked: Float64Array;
  readonly #missing: Float64Array;

  constructor(size: number, wide: boolean) {
    this.wide = wide;
    this.layers = int32s(size).fill(-1);
    this.#queue = int32s(size);
    this.#next = int32s(size);
    this.#path = int32s(size);
    this.#asked = cells(wide, size);
    this.#missing = cells(wide, size);
  }

  /** Finds the layers as far as `sink`, and tells whether it was reached. */
  layer({ starts, ends, targets, room }: Arcs, source: number, sink: number): boolean {
    const { layers } = this, queue = this.#queue, next = this.#next, zero = small(this.wide, 0);
    if (isMost(this.#reached, layers.length)) layers.fill(-1);
    else for (let i = 0; i < this.#reached; i++) layers[queue[i]] = -1;
    layers[queue[0] = source] = 0;
    let tail = 1;
    for (let head = 0; head < tail && queue[tail - 1] !== sink; head++) {
      const v = queue[head];
      for (let arc = starts[v], end = ends[v]; arc < end; arc++) {
        const to = targets[arc];
        if (layers[to] !== -1 || room[arc] === zero) continue;
        layers[queue[tail++] = to] = layers[v] + 1;
        if (to === sink) break;
      }
    }
    this.#reached = tail;
    if (isMost(tail, starts.length)) next.set(starts);
    else for (let i = 0; i < tail; i++) next[queue[i]] = starts[queue[i]];
    return queue[tail - 1] === sink;
  }

  /**
   * Sends up to `limit` along shortest paths until none is left. It searches back from the sink,
   * which meets fewer dead ends, and a vertex gathers all that it can before it answers, so a stretch
   * that many paths share is walked once.
   */
  block(network: Network, source: number, sink: number, limit: number): number {
    const { ends, targets, opposites, room } = network.arcs(), zero = small(this.wide, 0);
    const { layers } = this, path = this.#path, next = this.#next;
    const asked = this.#asked, missing = this.#missing;
    let layer = layers[sink];
    path[layer] = sink;
    asked[layer] = missing[layer] = limit;
    for (;;) {
      const v = path[layer];
      if (v === source) missing[layer] = zero;
      if (missing[layer] > zero) {
        const end = ends[v];
        let arc = next[v];
        while (arc < end && (layers[targets[arc]] !== layer - 1 || room[opposites[arc]] === zero)) {
          arc++;
        }
        next[v] = arc;
        if (arc < end) {
          const needed = missing[layer], free = room[opposites[arc]];
          path[--layer] = targets[arc];
          asked[layer] = missing[layer] = needed < free ? needed : free;
          continue;
        }
        layers[v] = -1;
      }
      const found = asked[layer] - missing[layer];
      if (v === sink) return found;
      const arc = next[path[++layer]];
      if (found === zero) continue;
      network.note(arc);
      room[arc] += found;
      room[opposites[arc]] -= found;
      missing[layer] -= found;
    }
  }
}
