import { greatest } from "../collections/columns.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import { Graph } from "../graph/graph.ts";
import { stronglyConnectedComponents } from "../graph/strongly_connected_components.ts";
import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { fit, fits, type Numeric, small, toColumn, type Widened } from "../internal/wide.ts";
import { bellmanFord, type SignedPaths } from "../paths/bellman_ford.ts";
import type { Arcs } from "./arcs.ts";
import {
  type Amount,
  type FlowEdge,
  type FlowOptions,
  isInteger,
  Network,
  USE_BIGINTS,
} from "./network.ts";

/** An edge of a flow network, with its cost for each unit of flow. */
export interface CostEdge<W = number> extends FlowEdge<W> {
  readonly cost: Widened<W>;
}

/** An amount of flow, and the least that it can cost. */
export interface FlowCost<W = number> {
  readonly flow: Widened<W>;
  readonly cost: Widened<W>;
}

/**
 * Minimum-cost flow, by successive shortest paths. A capacity is an integer in `[0, 2^53)`, or
 * `Infinity`. A cost is an integer, and may be negative if no cycle is. A flow or a cost past
 * 2^53 - 1 in size throws, and changes nothing. With `{ zero: 0n }`, or from the first bigint on,
 * they are bigints: the flow and the cost of a path must fit in 64 bits, and the total cost need not.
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
export class MinCostFlow<W extends Numeric = number> {
  readonly #network: Network;
  readonly #costs: Numeric[] = [];
  // None is positive, and unless they are stale, no arc with room costs less than the rise in
  // potential along it. Dijkstra's search can then run on the excess.
  #potentials: Float64Array;
  #stale = false;

  /** Makes a network of `size` vertices and no edges. */
  constructor(size: number, options?: FlowOptions<W>) {
    this.#network = new Network(size, options);
    this.#potentials = cells(this.#network.wide, size);
  }

  /**
   * Adds a directed edge, and returns its index. Amortised O(1). If the edge offers a cheaper way to
   * flow that is already sent, the next `flow` throws.
   */
  addEdge(from: number, to: number, capacity: Amount<W>, cost: Amount<W>): number {
    checkArity(arguments.length, 4);
    if (!isInteger(cost) || !isInteger(-cost)) {
      refuse(`use cost ${cost}`, "it is not an integer below 2^53 in size, or a bigint below 2^63");
    }
    const index = this.#network.add(from, to, capacity);
    this.#network.widenFor(cost);
    this.#costs.push(cost);
    if (cost < this.#potentials[to] - this.#potentials[from]) this.#stale = true;
    return index;
  }

  /** Edge `i` as it is now. O(1). */
  getEdge(i: number): CostEdge<W> {
    const network = this.#network;
    return { ...network.edge(i), cost: network.typed(this.#costs[i]) } as CostEdge<W>;
  }

  /** Every edge as it is now, in the order that they were added. O(m). */
  edges(): CostEdge<W>[] {
    return this.#costs.map((_, i) => this.getEdge(i));
  }

  /**
   * Sends as much more flow as it can, up to `limit`, at the least cost. O(F(n + m) log m) for a
   * flow of F. Negative costs add O(nm), or O(n + m) if the edges form no cycle.
   */
  flow(source: number, sink: number, limit?: Amount<W>): FlowCost<W> {
    return this.slope(source, sink, arguments.length < 3 ? Infinity : limit).pop()!;
  }

  /**
   * Does what `flow` does, and returns the corners of the convex graph of cost against flow, from
   * `{ flow: 0, cost: 0 }` on. No three are in line.
   */
  slope(source: number, sink: number, limit?: Amount<W>): FlowCost<W>[] {
    const network = this.#network;
    const budget = network.budget(source, sink, arguments.length < 3 ? Infinity : limit!);
    const potentials = toColumn(
      network.wide,
      this.#stale ? this.#findPotentials() : this.#potentials,
    );
    const corners = network.attempt((arcs) => {
      const router = new Router(network, this.#arcCosts(arcs), potentials);
      let flow = network.typed(0), cost = flow, lastPrice = NaN;
      const corners = [{ flow, cost }];
      while (flow < budget && router.findPath(source, sink)) {
        const price = potentials[sink] - potentials[source];
        const amount = router.send(source, sink, budget - flow);
        network.checkBounded(flow += amount);
        cost = network.wide ? cost + amount * price : fitting(cost + fitting(amount * price));
        if (price === lastPrice) corners.pop();
        corners.push({ flow, cost });
        lastPrice = price;
      }
      return corners;
    });
    this.#potentials = potentials;
    this.#stale = false;
    return corners as FlowCost<W>[];
  }

  #arcCosts({ starts, ends, opposites, edges, used }: Arcs): Float64Array {
    const network = this.#network, costs = cells(network.wide, used), zero = network.typed(0);
    for (let v = 0; v < network.size; v++) {
      for (let arc = starts[v]; arc < ends[v]; arc++) {
        if (edges[arc] < 0) continue;
        costs[opposites[arc]] = zero - (costs[arc] = network.typed(this.#costs[edges[arc]]));
      }
    }
    return costs;
  }

  #findPotentials(): ArrayLike<Numeric> {
    const paths = this.#pathsFromAll(true);
    if (!paths.hasNegativeCycle) return paths.distances;
    refuse(
      "send flow",
      this.#pathsFromAll(false).hasNegativeCycle
        ? "the network has a cycle of negative cost"
        : "a new edge is a cheaper way for flow that is already sent; add it before the first flow",
    );
  }

  // Shortest paths over the arcs that have room now, or else over those that had it before any flow.
  #pathsFromAll(now: boolean): SignedPaths {
    const network = this.#network, from: number[] = [], to: number[] = [], weight: number[] = [];
    for (let i = 0; i < this.#costs.length; i++) {
      const edge = network.edge(i),
        cost = network.typed(this.#costs[i]),
        flow = now ? edge.flow : 0;
      if (flow < edge.capacity) from.push(edge.from), to.push(edge.to), weight.push(cost);
      if (flow > 0) from.push(edge.to), to.push(edge.from), weight.push(-cost);
    }
    // Every vertex is a source. In topological order, one pass settles a graph without cycles.
    const graph = Graph.directed(network.size, { from, to, weight });
    return bellmanFord(graph, stronglyConnectedComponents(graph).groups().flat());
  }
}

// As `fit`, with advice that suits a network.
function fitting(cost: number): number {
  if (typeof cost === "bigint" || fits(cost)) return fit(cost);
  refuse(`keep the cost ${cost} exact`, `it is past 2^53 - 1; ${USE_BIGINTS}`);
}

class Router {
  readonly #network: Network;
  readonly #costs: Float64Array;
  readonly #potentials: Float64Array;
  readonly #distances: Float64Array;
  // By vertex, the last arc of the cheapest path to it.
  readonly #arrivals: Int32Array;
  // The vertices whose distances are final, in order.
  readonly #settled: Int32Array;

  constructor(network: Network, costs: Float64Array, potentials: Float64Array) {
    this.#network = network;
    this.#costs = costs;
    this.#potentials = potentials;
    this.#distances = cells(network.wide, network.size);
    this.#arrivals = int32s(network.size);
    this.#settled = int32s(network.size);
  }

  /** Finds a cheapest path, if there is one, and moves the potentials so that it has no excess. */
  findPath(source: number, sink: number): boolean {
    const network = this.#network, { starts, ends, targets, room } = network.arcs();
    const potentials = this.#potentials, arrivals = this.#arrivals, settled = this.#settled;
    const costs = this.#costs, zero = small(network.wide, 0);
    let heap: PriorityQueue | undefined;
    const distances = this.#distances.fill(greatest(network.wide));
    distances[settled[0] = source] = zero;
    let head = 0;
    for (let tail = 1; settled[head] !== sink;) {
      const v = settled[head++], here = distances[v], potential = potentials[v];
      for (let arc = starts[v], end = ends[v]; arc < end; arc++) {
        const to = targets[arc], distance = here + (potential - potentials[to] + costs[arc]);
        if (distance >= distances[to] || room[arc] === zero) continue;
        distances[to] = distance;
        arrivals[to] = arc;
        // Most arcs that matter have no excess, and those need no heap.
        if (distance === here) settled[tail++] = to;
        else (heap ??= new PriorityQueue()).push(to, distance);
      }
      while (head === tail) {
        if (!heap?.size) return network.wide && this.#giveUp(tail);
        const distance = heap.peekPriority(), next = heap.pop();
        if (distance === distances[next]) settled[tail++] = next;
      }
    }
    fitting(distances[sink]);
    for (let i = 0; i < head; i++) {
      const v = settled[i];
      potentials[v] = fitting(potentials[v] - (distances[sink] - distances[v]));
    }
    return true;
  }

  // Returns false, unless an arc out of the first `count` settled vertices passed what 64 bits hold.
  #giveUp(count: number): false {
    const network = this.#network, { starts, ends, targets, room } = network.arcs();
    const { unlimited } = network, zero = network.typed(0);
    for (let i = 0; i < count; i++) {
      const v = this.#settled[i];
      for (let arc = starts[v]; arc < ends[v]; arc++) {
        if (room[arc] === zero || this.#distances[targets[arc]] !== unlimited) continue;
        refuse("keep the cost of a path exact", "it does not fit in 64 bits");
      }
    }
    return false;
  }

  /** Sends up to `limit` along the path just found, and returns how much. */
  send(source: number, sink: number, limit: number): number {
    const network = this.#network, { targets, opposites, room } = network.arcs();
    const arrivals = this.#arrivals;
    let amount = limit;
    for (let v = sink; v !== source; v = targets[opposites[arrivals[v]]]) {
      if (room[arrivals[v]] < amount) amount = room[arrivals[v]];
    }
    for (let v = sink; v !== source; v = targets[opposites[arrivals[v]]]) {
      network.note(arrivals[v]);
      room[arrivals[v]] -= amount;
      room[opposites[arrivals[v]]] += amount;
    }
    return amount;
  }
}
