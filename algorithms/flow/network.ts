import { checkOptions } from "../internal/arguments.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { fits, type Numeric, type OrInfinite, small, type Widened } from "../internal/wide.ts";
import { Arcs } from "./arcs.ts";

/** An edge of a flow network, with the flow that it carries. */
export interface FlowEdge<W = number> {
  readonly from: number;
  readonly to: number;
  readonly capacity: OrInfinite<W>;
  readonly flow: Widened<W>;
}

/** How a flow network is made. */
export interface FlowOptions<W = number> {
  /** `0n` makes every amount and cost a bigint. */
  readonly zero: W;
}

/** An amount or a cost that a network of `W` takes: a bigint network takes numbers too. */
export type Amount<W> = Widened<W> | number;

/**
 * The edges and flows that `MaxFlow` and `MinCostFlow` keep. A search changes only the room of the
 * arcs, and says where with `note`; then `attempt` adopts the result, so one that throws changes nothing.
 */
export class Network {
  readonly size: number;
  /** Whether amounts are bigints. */
  wide = false;
  readonly #from: number[] = [];
  readonly #to: number[] = [];
  // These hold numbers that came before the first bigint, or beside it: read them through `typed`.
  readonly #capacities: number[] = [];
  readonly #flows: number[] = [];
  #arcs: Arcs | undefined = undefined;
  // For each edge that has its arcs, the place of the forward one in its row.
  #places: number[] = [];
  // The arcs that the search has sent flow along. Once it is as long as the edges, it stands for all.
  #changed: number[] = [];

  constructor(size: number, options: FlowOptions<Numeric> | undefined) {
    checkSize(size);
    this.size = size;
    this.wide = asksForBigints(options);
  }

  /** What stands in for `Infinity`. Every amount up to it is exact, and a flow that reaches it throws. */
  get unlimited(): number {
    return this.wide ? 0x7fffffffffffffffn as unknown as number : 2 ** 53;
  }

  /** The arcs of all the edges so far. Amortised O(1) for each that is new. */
  arcs(): Arcs {
    const from = this.#from, to = this.#to, places = this.#places;
    const arcs = this.#arcs ??= new Arcs(this.size, this.wide, from, to);
    for (let i = places.length; i < from.length; i++) {
      const arc = arcs.add(i, from[i], to[i]);
      places.push(arc - arcs.starts[from[i]]);
      this.#setRoom(arcs, arc, i);
    }
    return arcs;
  }

  /** `value`, which is an integer, in the type of the amounts. */
  typed(value: Numeric): number {
    return typeof value === "bigint" ? value as unknown as number : small(this.wide, value);
  }

  /** Makes the amounts bigints if `value` is one. */
  widenFor(value: Numeric): void {
    if (this.wide || typeof value !== "bigint") return;
    this.wide = true;
    this.#dropArcs();
  }

  add(from: number, to: number, capacity: Numeric): number {
    checkIndex(from, this.size);
    checkIndex(to, this.size);
    this.#admit("capacity", capacity);
    this.#from.push(from);
    this.#to.push(to);
    this.#capacities.push(capacity as number);
    return this.#flows.push(0) - 1;
  }

  edge(i: number): FlowEdge {
    checkIndex(i, this.#flows.length);
    const given = this.#capacities[i], capacity = given === Infinity ? given : this.typed(given);
    return { from: this.#from[i], to: this.#to[i], capacity, flow: this.typed(this.#flows[i]) };
  }

  edges(): FlowEdge[] {
    return this.#flows.map((_, i) => this.edge(i));
  }

  change(i: number, capacity: Numeric, flow: Numeric): void {
    checkIndex(i, this.#flows.length);
    if (!isInteger(flow) || flow < 0 || flow > capacity) {
      refuse(`use flow ${flow}`, `it is not an integer from 0 to the capacity, ${capacity}`);
    }
    this.#admit("capacity", capacity);
    this.widenFor(flow);
    this.#capacities[i] = capacity as number;
    this.#flows[i] = flow as number;
    if (i < this.#places.length) this.#setRoom(this.#arcs!, this.#forward(i), i);
  }

  /** Checks the arguments of a search, and returns the most that it may send. */
  budget(source: number, sink: number, limit: Numeric): number {
    checkIndex(source, this.size);
    checkIndex(sink, this.size);
    if (source === sink) refuse("send flow", `vertex ${sink} is both the source and the sink`);
    this.#admit("limit", limit);
    return this.#bounded(limit);
  }

  /** Notes that a search has changed the room of `arc` and its opposite. */
  note(arc: number): void {
    if (this.#changed.length < this.#flows.length) this.#changed.push(arc);
  }

  /** Runs `search`, and adopts the flows that it leaves, in time proportional to its changes. */
  attempt<T>(search: (arcs: Arcs) => T): T {
    const arcs = this.arcs(), { opposites, edges, room } = arcs, changed = this.#changed;
    try {
      const result = search(arcs), all = changed.length === this.#flows.length;
      // From here on, it lists the backward arcs, whose room is the flow.
      for (let k = 0; k < changed.length; k++) {
        const arc = all ? this.#forward(k) : changed[k];
        this.checkBounded(room[changed[k] = edges[arc] < 0 ? arc : opposites[arc]]);
      }
      for (const arc of changed) this.#flows[~edges[arc]] = room[arc];
      return result;
    } catch (error) {
      this.#dropArcs();
      throw error;
    } finally {
      this.#changed = [];
    }
  }

  /** Throws if `flow` has reached what stands in for `Infinity`. */
  checkBounded(flow: number): void {
    if (flow !== this.unlimited) return;
    const limit = this.wide ? "2^63 - 2" : `2^53 - 1; ${USE_BIGINTS}`;
    refuse("send flow", `it is unbounded, or past ${limit}`);
  }

  #admit(name: string, amount: Numeric): void {
    if (isInteger(amount) ? amount < 0 : amount !== Infinity) {
      refuse(
        `use ${name} ${amount}`,
        "it is not Infinity, an integer in [0, 2^53), or a bigint in [0, 2^63)",
      );
    }
    this.widenFor(amount);
  }

  #bounded(amount: Numeric): number {
    return amount === Infinity ? this.unlimited : this.typed(amount);
  }

  #forward(i: number): number {
    return this.#arcs!.starts[this.#from[i]] + this.#places[i];
  }

  #setRoom({ opposites, room }: Arcs, arc: number, i: number): void {
    const flow = room[opposites[arc]] = this.typed(this.#flows[i]);
    room[arc] = this.#bounded(this.#capacities[i]) - flow;
  }

  #dropArcs(): void {
    this.#arcs = undefined;
    this.#places = [];
  }
}

/** Whether `options` make a network of bigints. */
export function asksForBigints(options: FlowOptions<Numeric> | undefined): boolean {
  if (options === undefined) return false;
  checkOptions(options, "zero");
  const { zero } = options;
  if (zero !== 0 && zero !== 0n) refuse(`use zero ${zero}`, "it is not 0 or 0n");
  return zero === 0n;
}

/** The advice for a network whose numbers have run out. */
export const USE_BIGINTS = "for bigints, make the network with { zero: 0n }";

/** Whether `value` is an integer that a cell of its own type holds. */
export function isInteger(value: Numeric): boolean {
  return typeof value === "bigint" ? fits(value as unknown as number) : Number.isSafeInteger(value);
}
