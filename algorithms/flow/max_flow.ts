import { checkIndex } from "../internal/checks.ts";
import { type Arcs, checkBounded, type FlowEdge, Network } from "./network.ts";

/**
 * Maximum flow and minimum cut, by Dinic's method. A capacity is an integer in `[0, 2^53)`, or
 * `Infinity`. A flow past 2^53 - 1 throws.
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
 * ```
 */
export class MaxFlow {
  readonly #network: Network;

  /** Makes a network of `size` vertices and no edges. */
  constructor(size: number) {
    this.#network = new Network(size);
  }

  /** Adds a directed edge, and returns its index. Amortised O(1). */
  addEdge(from: number, to: number, capacity: number): number {
    return this.#network.add(from, to, capacity);
  }

  /** Edge `i` as it is now. O(1). */
  getEdge(i: number): FlowEdge {
    return this.#network.edge(i);
  }

  /** Every edge as it is now, in the order that they were added. O(m). */
  edges(): FlowEdge[] {
    return this.#network.edges();
  }

  /** Sets the capacity and the flow of edge `i`, and of no other. O(1). */
  changeEdge(i: number, capacity: number, flow: number): void {
    this.#network.change(i, capacity, flow);
  }

  /**
   * Sends as much more flow as it can, up to `limit`, and returns how much. O(n²m) at worst, and
   * O((n + m)√m) if every capacity is 1.
   */
  flow(source: number, sink: number, limit = Infinity): number {
    const network = this.#network, budget = network.budget(source, sink, limit);
    const room = network.room(), search = new Search(network.arcs, room);
    let sent = 0;
    while (sent < budget && search.layer(source, sink)) {
      sent += search.block(source, sink, budget - sent);
    }
    checkBounded(sent);
    network.keep(room);
    return sent;
  }

  /**
   * Whether `source` can still send flow to each vertex. After a maximum flow, the edges from those
   * that it can to the rest are a minimum cut. O(n + m).
   */
  minCut(source: number): boolean[] {
    const network = this.#network;
    checkIndex(source, network.size);
    const search = new Search(network.arcs, network.room());
    search.layer(source, -1);
    return Array.from(search.layers, (layer) => layer !== -1);
  }
}

class Search {
  /** The fewest arcs with room that lead from the source to each vertex, or -1. */
  readonly layers: Int32Array;
  readonly #arcs: Arcs;
  readonly #room: Float64Array;
  // The queue of `layer`, and then the path of `block`.
  readonly #vertices: Int32Array;
  // By vertex, the first arc that may still be of use in this phase.
  readonly #next: Int32Array;
  // By layer, what the vertex on the path was asked for, and how much of that it has yet to find.
  readonly #asked: Float64Array;
  readonly #missing: Float64Array;

  constructor(arcs: Arcs, room: Float64Array) {
    const size = arcs.offsets.length - 1;
    this.layers = new Int32Array(size);
    this.#arcs = arcs;
    this.#room = room;
    this.#vertices = new Int32Array(size);
    this.#next = new Int32Array(size + 1);
    this.#asked = new Float64Array(size);
    this.#missing = new Float64Array(size);
  }

  /** Finds the layers as far as `sink`, and tells whether it was reached. */
  layer(source: number, sink: number): boolean {
    const { offsets, targets } = this.#arcs, room = this.#room, queue = this.#vertices;
    const layers = this.layers.fill(-1);
    layers[queue[0] = source] = 0;
    for (let head = 0, tail = 1; head < tail; head++) {
      const v = queue[head];
      for (let arc = offsets[v], end = offsets[v + 1]; arc < end; arc++) {
        const to = targets[arc];
        if (layers[to] !== -1 || room[arc] === 0) continue;
        layers[queue[tail++] = to] = layers[v] + 1;
        if (to === sink) return true;
      }
    }
    return false;
  }

  /**
   * Sends up to `limit` along shortest paths until none is left. It searches back from the sink,
   * which meets fewer dead ends, and a vertex gathers all that it can before it answers, so a stretch
   * that many paths share is walked once.
   */
  block(source: number, sink: number, limit: number): number {
    const { offsets, targets, opposites } = this.#arcs, room = this.#room, layers = this.layers;
    const path = this.#vertices, next = this.#next, asked = this.#asked, missing = this.#missing;
    next.set(offsets);
    let layer = layers[sink];
    path[layer] = sink;
    asked[layer] = missing[layer] = limit;
    for (;;) {
      const v = path[layer];
      if (v === source) missing[layer] = 0;
      if (missing[layer] > 0) {
        const end = offsets[v + 1];
        let arc = next[v];
        while (arc < end && (layers[targets[arc]] !== layer - 1 || room[opposites[arc]] === 0)) {
          arc++;
        }
        next[v] = arc;
        if (arc < end) {
          const wanted = Math.min(missing[layer], room[opposites[arc]]);
          path[--layer] = targets[arc];
          asked[layer] = missing[layer] = wanted;
          continue;
        }
        layers[v] = -1;
      }
      const found = asked[layer] - missing[layer];
      if (v === sink) return found;
      const arc = next[path[++layer]];
      room[arc] += found;
      room[opposites[arc]] -= found;
      missing[layer] -= found;
    }
  }
}
