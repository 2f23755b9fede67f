import { Graph } from "../graph/graph.ts";
import { stronglyConnectedComponents } from "../graph/strongly_connected_components.ts";
import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { cells } from "../internal/slab.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { bellmanFord, type SignedPaths } from "../paths/bellman_ford.ts";
import type { Arcs } from "./arcs.ts";
import { type Amount, type FlowEdge, type FlowOptions, isInteger, Network } from "./network.ts";
import { fitting, routerFor } from "./router.ts";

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
  // potential along it. Dijkstra's search can then run on the excess. At first all are 0.
  #potentials: Float64Array | undefined = undefined;
  #stale = false;

  /** Makes a network of `size` vertices and no edges. */
  constructor(size: number, options?: FlowOptions<W>) {
    this.#network = new Network(size, options);
  }

  /**
   * Adds a directed edge, and returns its index. Amortised O(1). If the edge offers a cheaper way to
   * flow that is already sent, the next `flow` moves that flow, and takes the saving off its cost.
   */
  addEdge(from: number, to: number, capacity: Amount<W>, cost: Amount<W>): number {
    checkArity(arguments.length, 4);
    if (!isInteger(cost) || !isInteger(-cost)) {
      refuse(`use cost ${cost}`, "it is not an integer below 2^53 in size, or a bigint below 2^63");
    }
    const index = this.#network.add(from, to, capacity);
    this.#network.widenFor(cost);
    this.#costs.push(cost);
    const potentials = this.#potentials;
    if (cost < (potentials ? potentials[to] - potentials[from] : 0)) this.#stale = true;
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
   * a flow of 0 on. No three are in line.
   */
  slope(source: number, sink: number, limit?: Amount<W>): FlowCost<W>[] {
    const network = this.#network;
    const budget = network.budget(source, sink, arguments.length < 3 ? Infinity : limit!);
    const known = this.#stale ? this.#findPotentials() : this.#potentials;
    const potentials = cells(network.wide, network.size);
    for (let v = 0; known && v < network.size; v++) potentials[v] = network.typed(known[v]);
    const corners = network.attempt((arcs) => {
      const router = routerFor(network), costs = this.#arcCosts(arcs);
      let flow = network.typed(0), lastPrice = NaN;
      let cost = this.#stale ? this.#reroute(arcs, costs, potentials) : flow;
      const corners = [{ flow, cost }];
      while (flow < budget && router.findPath(network, costs, potentials, source, sink)) {
        const price = potentials[sink] - potentials[source];
        const amount = router.send(network, source, sink, budget - flow);
        network.checkBounded(flow += amount);
        cost = this.#charge(cost, amount, price);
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

  // Moves flow to the arcs that cost less than the rise in potential, and returns the change in cost.
  // They are shut at first. Each in turn is filled, and that flow is sent back by the cheapest paths
  // for as long as they save something. The arc's own opposite, which saves nothing, takes the rest.
  #reroute(arcs: Arcs, costs: Float64Array, potentials: Float64Array): number {
    const { starts, ends, targets, opposites, room } = arcs;
    const network = this.#network, router = routerFor(network), zero = network.typed(0), shut = [];
    for (let from = 0; from < network.size; from++) {
      for (let arc = starts[from]; arc < ends[from]; arc++) {
        const to = targets[arc];
        if (room[arc] === zero || costs[arc] >= potentials[to] - potentials[from]) continue;
        shut.push({ arc, from, to, left: room[arc] });
        room[arc] = zero;
      }
    }
    let change = zero;
    for (let { arc, from, to, left } of shut) {
      if (costs[arc] >= potentials[to] - potentials[from]) {
        room[arc] += left;
        continue;
      }
      network.note(arc);
      room[opposites[arc]] += left;
      while (left > zero && router.findPath(network, costs, potentials, to, from)) {
        const price = costs[arc] + (potentials[from] - potentials[to]);
        if (price === zero) break;
        const amount = router.send(network, to, from, left);
        change = this.#charge(change, amount, price);
        left -= amount;
      }
      room[opposites[arc]] -= left;
      room[arc] += left;
    }
    return change;
  }

  #charge(cost: number, amount: number, price: number): number {
    return this.#network.wide ? cost + amount * price : fitting(cost + fitting(amount * price));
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

  // Where new edges offer cheaper ways for flow that is sent, no potentials fit, and the old ones stay.
  #findPotentials(): ArrayLike<Numeric> {
    const paths = this.#pathsFromAll(true);
    if (!paths.hasNegativeCycle) return paths.distances;
    if (!this.#pathsFromAll(false).hasNegativeCycle) return this.#potentials!;
    refuse("send flow", "the network has a cycle of negative cost");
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
