import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { Graph } from "../graph/graph.ts";

/** An edge of a flow network, with the flow that it carries. */
export interface FlowEdge {
  readonly from: number;
  readonly to: number;
  readonly capacity: number;
  readonly flow: number;
}

/** The arcs along which flow can be sent or taken back, in compressed rows as in `Graph`. */
export interface Arcs {
  readonly offsets: Int32Array;
  readonly targets: Int32Array;
  /** The arc that runs the other way along the same edge. */
  readonly opposites: Int32Array;
  /** By edge, the arc that runs in its direction. */
  readonly forward: Int32Array;
}

// 2^53 stands in for `Infinity`. Every amount up to it is exact, and a flow that reaches it throws.
const UNLIMITED = 9007199254740992;

/** Throws if `flow` has reached what stands in for `Infinity`. */
export function checkBounded(flow: number): void {
  if (flow === UNLIMITED) refuse("send flow", "it is unbounded, or past 2^53 - 1");
}

/**
 * The edges and flows that `MaxFlow` and `MinCostFlow` keep. A search works on a copy, `room()`,
 * and hands it to `keep` at the end, so one that throws changes nothing.
 */
export class Network {
  readonly size: number;
  readonly #from: number[] = [];
  readonly #to: number[] = [];
  readonly #capacities: number[] = [];
  readonly #flows: number[] = [];
  #arcs: Arcs | undefined;

  constructor(size: number) {
    checkSize(size);
    this.size = size;
  }

  get arcs(): Arcs {
    return this.#arcs ??= layOut(this.size, this.#from, this.#to);
  }

  add(from: number, to: number, capacity: number): number {
    checkIndex(from, this.size);
    checkIndex(to, this.size);
    checkAmount("capacity", capacity);
    this.#arcs = undefined;
    this.#from.push(from);
    this.#to.push(to);
    this.#capacities.push(capacity);
    return this.#flows.push(0) - 1;
  }

  edge(i: number): FlowEdge {
    checkIndex(i, this.#flows.length);
    const capacity = this.#capacities[i], flow = this.#flows[i];
    return { from: this.#from[i], to: this.#to[i], capacity, flow };
  }

  edges(): FlowEdge[] {
    return this.#flows.map((_, i) => this.edge(i));
  }

  change(i: number, capacity: number, flow: number): void {
    checkIndex(i, this.#flows.length);
    checkAmount("capacity", capacity);
    if (!Number.isSafeInteger(flow) || flow < 0 || flow > capacity) {
      refuse(`use flow ${flow}`, `it is not an integer from 0 to the capacity, ${capacity}`);
    }
    this.#capacities[i] = capacity;
    this.#flows[i] = flow;
  }

  /** Checks the arguments of a search, and returns the most that it may send. */
  budget(source: number, sink: number, limit: number): number {
    checkIndex(source, this.size);
    checkIndex(sink, this.size);
    if (source === sink) refuse("send flow", `vertex ${sink} is both the source and the sink`);
    checkAmount("limit", limit);
    return Math.min(limit, UNLIMITED);
  }

  /** How much more each arc can take. */
  room(): Float64Array {
    const { opposites, forward } = this.arcs, room = new Float64Array(opposites.length);
    for (let i = 0; i < forward.length; i++) {
      room[forward[i]] = Math.min(this.#capacities[i], UNLIMITED) - this.#flows[i];
      room[opposites[forward[i]]] = this.#flows[i];
    }
    return room;
  }

  /** Adopts the flows that leave `room`. */
  keep(room: Float64Array): void {
    const { opposites, forward } = this.arcs, flows = this.#flows;
    for (let i = 0; i < flows.length; i++) checkBounded(room[opposites[forward[i]]]);
    for (let i = 0; i < flows.length; i++) flows[i] = room[opposites[forward[i]]];
  }
}

function layOut(size: number, from: number[], to: number[]): Arcs {
  const { offsets, targets } = Graph.undirected(size, { from, to }), next = offsets.slice();
  const opposites = new Int32Array(targets.length), forward = new Int32Array(from.length);
  // A row holds its arcs in the order of their edges.
  for (let i = 0; i < from.length; i++) {
    const out = forward[i] = next[from[i]]++, back = next[to[i]]++;
    opposites[out] = back;
    opposites[back] = out;
  }
  return { offsets, targets, opposites, forward };
}

function checkAmount(name: string, amount: number): void {
  if (amount < 0 || !Number.isSafeInteger(amount) && amount !== Infinity) {
    refuse(`use ${name} ${amount}`, "it is neither an integer in [0, 2^53) nor Infinity");
  }
}
