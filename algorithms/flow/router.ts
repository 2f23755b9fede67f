import { greatest } from "../collections/columns.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import { refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { fit, fits, small } from "../internal/wide.ts";
import { type Network, USE_BIGINTS } from "./network.ts";

/** As `fit`, with advice that suits a network. */
export function fitting(cost: number): number {
  if (typeof cost === "bigint" || fits(cost)) return fit(cost);
  refuse(`keep the cost ${cost} exact`, `it is past 2^53 - 1; ${USE_BIGINTS}`);
}

// A search runs no code of the caller's, so all networks can share one, and none pays to make it.
let shared: Router | undefined;

/** A router that is large enough for `network`. */
export function routerFor({ size, wide }: Network): Router {
  if (shared?.wide !== wide || shared.size < size) shared = new Router(size, wide);
  return shared;
}

/** Dijkstra's search for the paths of `MinCostFlow`, on what each arc costs beyond the potentials. */
export class Router {
  readonly size: number;
  readonly wide: boolean;
  readonly #distances: Float64Array;
  // By vertex, the last arc of the cheapest path to it.
  readonly #arrivals: Int32Array;
  // The vertices whose distances are final, in order.
  readonly #settled: Int32Array;
  #heap = new PriorityQueue();

  constructor(size: number, wide: boolean) {
    this.size = size;
    this.wide = wide;
    this.#distances = cells(wide, size);
    this.#arrivals = int32s(size);
    this.#settled = int32s(size);
  }

  /** Finds a cheapest path, if there is one, and moves the potentials so that it has no excess. */
  findPath(
    network: Network,
    costs: Float64Array,
    potentials: Float64Array,
    source: number,
    sink: number,
  ): boolean {
    const { starts, ends, targets, room } = network.arcs(), zero = small(this.wide, 0);
    const arrivals = this.#arrivals, settled = this.#settled, heap = this.#emptyHeap();
    const distances = this.#distances.fill(greatest(this.wide), 0, network.size);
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
        else heap.push(to, distance);
      }
      while (head === tail) {
        if (heap.size === 0) return this.wide && this.#giveUp(network, tail);
        const distance = heap.peekPriority(), next = heap.pop();
        if (distance === distances[next]) settled[tail++] = next;
      }
    }
    for (let i = 0; i < head; i++) {
      const v = settled[i];
      potentials[v] = fitting(potentials[v] - (distances[sink] - distances[v]));
    }
    return true;
  }

  // Popping a few items costs less than making a heap.
  #emptyHeap(): PriorityQueue {
    if (this.#heap.size > 4) this.#heap = new PriorityQueue();
    while (this.#heap.size > 0) this.#heap.pop();
    return this.#heap;
  }

  // Returns false, unless an arc out of the first `count` settled vertices passed what 64 bits hold.
  #giveUp(network: Network, count: number): false {
    const { starts, ends, targets, room } = network.arcs();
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
  send(network: Network, source: number, sink: number, limit: number): number {
    const { targets, opposites, room } = network.arcs();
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
