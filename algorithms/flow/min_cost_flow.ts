import { exact, refuse } from "../internal/checks.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import { bellmanFord } from "../paths/bellman_ford.ts";
import { Graph } from "../graph/graph.ts";
import { indices } from "../internal/indices.ts";
import { stronglyConnectedComponents } from "../graph/strongly_connected_components.ts";
import { type Arcs, checkBounded, type FlowEdge, Network } from "./network.ts";

/** An edge of a flow network, with its cost for each unit of flow. */
export interface CostEdge extends FlowEdge {
  readonly cost: number;
}

/** An amount of flow, and the least that it can cost. */
export interface FlowCost {
  readonly flow: number;
  readonly cost: number;
}

/**
 * Minimum-cost flow, by successive shortest paths. A capacity is an integer in `[0, 2^53)`, or
 * `Infinity`. A cost is an integer, and may be negative if no cycle is. A flow or a cost past
 * 2^53 - 1 in size throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const network = new MinCostFlow(2);
 * network.addEdge(0, 1, 2, 10);
 * network.addEdge(0, 1, 1, 3);
 * assert.deepEqual(network.flow(0, 1, 2), { flow: 2, cost: 13 });
 * ```
 */
export class MinCostFlow {
  readonly #network: Network;
  readonly #costs: number[] = [];
  // None is positive, and unless they are stale, no arc with room costs less than the rise in
  // potential along it. Dijkstra's search can then run on the excess.
  #potentials: Float64Array;
  #stale = false;

  /** Makes a network of `size` vertices and no edges. */
  constructor(size: number) {
    this.#network = new Network(size);
    this.#potentials = new Float64Array(size);
  }

  /** Adds a directed edge, and returns its index. Amortised O(1). */
  addEdge(from: number, to: number, capacity: number, cost: number): number {
    if (!Number.isSafeInteger(cost)) refuse(`use cost ${cost}`, "it is not an integer below 2^53");
    const index = this.#network.add(from, to, capacity);
    this.#costs.push(cost);
    if (cost < this.#potentials[to] - this.#potentials[from]) this.#stale = true;
    return index;
  }

  /** Edge `i` as it is now. O(1). */
  getEdge(i: number): CostEdge {
    return { ...this.#network.edge(i), cost: this.#costs[i] };
  }

  /** Every edge as it is now, in the order that they were added. O(m). */
  edges(): CostEdge[] {
    return this.#costs.map((_, i) => this.getEdge(i));
  }

  /**
   * Sends as much more flow as it can, up to `limit`, at the least cost. O(F(n + m) log m) for a
   * flow of F. Negative costs add O(nm), or O(n + m) if the edges form no cycle.
   */
  flow(source: number, sink: number, limit = Infinity): FlowCost {
    return this.slope(source, sink, limit).pop()!;
  }

  /**
   * Does what `flow` does, and returns the corners of the convex graph of cost against flow, from
   * `{ flow: 0, cost: 0 }` on. No three are in line.
   */
  slope(source: number, sink: number, limit = Infinity): FlowCost[] {
    const network = this.#network, budget = network.budget(source, sink, limit);
    const arcs = network.arcs, room = network.room(), costs = arcCosts(arcs, this.#costs);
    const potentials = this.#stale ? findPotentials(arcs, room, costs) : this.#potentials.slice();
    const router = new Router(arcs, room, costs, potentials), corners = [{ flow: 0, cost: 0 }];
    let flow = 0, cost = 0, lastPrice = NaN;
    while (flow < budget && router.findPath(source, sink)) {
      const price = potentials[sink] - potentials[source];
      const amount = router.send(source, sink, budget - flow);
      flow += amount;
      checkBounded(flow);
      cost = exact(cost + exact(amount * price));
      if (price === lastPrice) corners.pop();
      corners.push({ flow, cost });
      lastPrice = price;
    }
    network.keep(room);
    this.#potentials = potentials;
    this.#stale = false;
    return corners;
  }
}

function arcCosts({ opposites, forward }: Arcs, edgeCosts: number[]): Float64Array {
  const costs = new Float64Array(opposites.length);
  forward.forEach((arc, i) => costs[opposites[arc]] = -(costs[arc] = edgeCosts[i]));
  return costs;
}

function findPotentials(arcs: Arcs, room: Float64Array, costs: Float64Array): Float64Array {
  const { offsets, targets, opposites } = arcs;
  const open = indices(targets.length).filter((arc) => room[arc] > 0);
  const graph = Graph.directed(offsets.length - 1, {
    from: open.map((arc) => targets[opposites[arc]]),
    to: open.map((arc) => targets[arc]),
    weight: Float64Array.from(open, (arc) => costs[arc]),
  });
  // Every vertex is a source. In topological order, one pass settles a graph without cycles.
  const paths = bellmanFord(graph, stronglyConnectedComponents(graph).groups().flat());
  if (paths.hasNegativeCycle) refuse("send flow", "the network has a cycle of negative cost");
  return paths.distances;
}

class Router {
  readonly #arcs: Arcs;
  readonly #room: Float64Array;
  readonly #costs: Float64Array;
  readonly #potentials: Float64Array;
  readonly #distances: Float64Array;
  // By vertex, the last arc of the cheapest path to it.
  readonly #arrivals: Int32Array;
  // The vertices whose distances are final, in order.
  readonly #settled: Int32Array;

  constructor(arcs: Arcs, room: Float64Array, costs: Float64Array, potentials: Float64Array) {
    this.#arcs = arcs;
    this.#room = room;
    this.#costs = costs;
    this.#potentials = potentials;
    this.#distances = new Float64Array(potentials.length);
    this.#arrivals = new Int32Array(potentials.length);
    this.#settled = new Int32Array(potentials.length);
  }

  /** Finds a cheapest path, if there is one, and moves the potentials so that it has no excess. */
  findPath(source: number, sink: number): boolean {
    const { offsets, targets } = this.#arcs, room = this.#room, costs = this.#costs;
    const potentials = this.#potentials, arrivals = this.#arrivals, settled = this.#settled;
    const distances = this.#distances.fill(Infinity), heap = new PriorityQueue();
    distances[settled[0] = source] = 0;
    let head = 0;
    for (let tail = 1; settled[head] !== sink;) {
      const v = settled[head++], here = distances[v], potential = potentials[v];
      for (let arc = offsets[v], end = offsets[v + 1]; arc < end; arc++) {
        const to = targets[arc], distance = here + (potential - potentials[to] + costs[arc]);
        if (distance >= distances[to] || room[arc] === 0) continue;
        distances[to] = distance;
        arrivals[to] = arc;
        // Most arcs that matter have no excess, and those need no heap.
        if (distance === here) settled[tail++] = to;
        else heap.push(to, distance);
      }
      while (head === tail) {
        if (heap.size === 0) return false;
        const distance = heap.peekPriority(), next = heap.pop();
        if (distance === distances[next]) settled[tail++] = next;
      }
    }
    const total = exact(distances[sink]);
    for (let i = 0; i < head; i++) {
      const v = settled[i];
      potentials[v] = exact(potentials[v] - (total - distances[v]));
    }
    return true;
  }

  /** Sends up to `limit` along the path just found, and returns how much. */
  send(source: number, sink: number, limit: number): number {
    const { targets, opposites } = this.#arcs, room = this.#room, arrivals = this.#arrivals;
    let amount = limit;
    for (let v = sink; v !== source; v = targets[opposites[arrivals[v]]]) {
      amount = Math.min(amount, room[arrivals[v]]);
    }
    for (let v = sink; v !== source; v = targets[opposites[arrivals[v]]]) {
      room[arrivals[v]] -= amount;
      room[opposites[arrivals[v]]] += amount;
    }
    return amount;
  }
}
