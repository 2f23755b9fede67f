import { checkArity } from "../internal/arguments.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import {
  type Amount,
  asksForBigints,
  type FlowOptions,
  isInteger,
  USE_BIGINTS,
} from "./network.ts";
import { Simplex } from "./simplex.ts";

/** A cheapest flow that meets every bound and supply. */
export interface Circulation<W = number> {
  readonly cost: Widened<W>;
  /** The flow on each edge. */
  readonly flows: Widened<W>[];
  /**
   * The dual solution. `cost + potentials[from] - potentials[to]` is positive only on an edge that is
   * at its lower bound, and negative only on one at its upper bound.
   */
  readonly potentials: Widened<W>[];
}

interface BoundedEdge {
  readonly from: number;
  readonly to: number;
  readonly lower: Numeric;
  readonly upper: Numeric;
  readonly cost: Numeric;
}

/**
 * Minimum-cost flow with lower bounds, supplies and demands. Bounds and costs are integers of any
 * sign, and cycles may be negative. A result past 2^53 - 1 in size throws. With `{ zero: 0n }`, or
 * from the first bigint on, results are bigints of any size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const network = new BoundedFlow(2);
 * network.addSupply(0, 5);
 * network.addSupply(1, -5);
 * network.addEdge(0, 1, 2, 9, 10); // From 2 to 9 units, at 10 each.
 * network.addEdge(0, 1, 0, Infinity, 1);
 * const { cost, flows } = network.solve()!;
 * assert.deepEqual([cost, flows], [23, [2, 3]]);
 * ```
 */
export class BoundedFlow<W extends Numeric = number> {
  readonly #size: number;
  readonly #edges: BoundedEdge[] = [];
  readonly #supplies: [v: number, amount: Numeric][] = [];
  #wide: boolean;

  /** Makes a network of `size` vertices and no edges. */
  constructor(size: number, options?: FlowOptions<W>) {
    checkSize(size);
    this.#size = size;
    this.#wide = asksForBigints(options);
  }

  /**
   * Adds a directed edge that carries from `lower` to `upper`, which may be `Infinity`, and returns
   * its index. Each unit costs `cost`, or else nothing. O(1).
   */
  addEdge(from: number, to: number, lower: Amount<W>, upper: Amount<W>, cost?: Amount<W>): number {
    checkArity(arguments.length, 5);
    checkIndex(from, this.#size);
    checkIndex(to, this.#size);
    const edge = { from, to, lower, upper, cost: arguments.length < 5 ? 0 : cost! };
    checkAmount("lower bound", lower);
    if (upper !== Infinity) checkAmount("upper bound", upper);
    checkAmount("cost", edge.cost);
    if (lower > upper) refuse(`use the bounds ${lower} and ${upper}`, "the lower one is greater");
    this.#wide ||= typeof lower === "bigint" || typeof upper === "bigint" ||
      typeof cost === "bigint";
    return this.#edges.push(edge) - 1;
  }

  /** Makes `amount` more leave `v` than enters it. A demand is a negative supply. O(1). */
  addSupply(v: number, amount: Amount<W>): void {
    checkArity(arguments.length, 2);
    checkIndex(v, this.#size);
    checkAmount("supply", amount);
    this.#wide ||= typeof amount === "bigint";
    this.#supplies.push([v, amount]);
  }

  /**
   * Finds a cheapest flow, or returns `undefined` if none meets the bounds and supplies. It throws if
   * the cost can fall without end. By the network simplex method, afresh on each call: about O(nm) in
   * practice, however large the amounts are.
   */
  solve(): Circulation<W> | undefined {
    const size = this.#size, edges = this.#edges, m = edges.length, arcs = 2 * (m + size);
    const { amount, price, unlimited, penalty } = this.#scales(), zero = amount.of(0);
    const targets = int32s(arcs), room = amount.column(arcs), costs = price.column(arcs);
    const surplus = amount.column(size), potentials = price.column(size + 1);
    function lay(
      e: number,
      from: number,
      to: number,
      most: number,
      flow: number,
      cost: number,
    ): void {
      targets[2 * e] = to, room[2 * e] = most - flow, costs[2 * e] = cost;
      targets[2 * e + 1] = from, room[2 * e + 1] = flow, costs[2 * e + 1] = -cost;
    }
    for (const [v, supply] of this.#supplies) surplus[v] += amount.of(supply);
    edges.forEach(({ from, to, lower, upper, cost }, e) => {
      const least = amount.of(lower);
      surplus[from] -= least, surplus[to] += least;
      const most = upper === Infinity ? unlimited : amount.of(upper) - least;
      lay(e, from, to, most, zero, price.of(cost));
    });
    // At first every surplus goes by way of an extra vertex, for more than any path costs.
    for (let v = 0; v < size; v++) {
      if (surplus[v] < zero) lay(m + v, size, v, unlimited, -surplus[v], penalty);
      else lay(m + v, v, size, unlimited, surplus[v], penalty);
    }
    new Simplex(targets, room, costs, potentials).run(zero, price.of(0));
    for (let e = m; e < m + size; e++) if (room[2 * e + 1] > zero) return undefined;

    let total = 0n;
    const flows = edges.map(({ lower, cost }, e) => {
      if (room[2 * e + 1] === unlimited) {
        refuse("find the cheapest flow", "a cycle of negative cost has no upper bound");
      }
      const flow = amount.of(lower) + room[2 * e + 1];
      if (flow && cost) total += BigInt(flow) * BigInt(cost);
      return this.#typed(flow);
    });
    const duals = [];
    for (let v = 0; v < size; v++) duals.push(this.#typed(potentials[v] - potentials[0]));
    return { cost: this.#typed(total), flows, potentials: duals };
  }

  // The types to compute in, an amount that no bounded flow reaches, and a cost that no path does.
  #scales(): { amount: Scale; price: Scale; unlimited: number; penalty: number } {
    let amounts = 0, costs = 0;
    for (const [, supply] of this.#supplies) amounts += Math.abs(Number(supply));
    for (const { lower, upper, cost } of this.#edges) {
      amounts += 3 * Math.abs(Number(lower)) + (upper === Infinity ? 0 : Math.abs(Number(upper)));
      costs = Math.max(costs, Math.abs(Number(cost)));
    }
    // The spare hundredth covers the rounding of these sums.
    const unlimited = Math.ceil(1.01 * amounts) + 1;
    const penalty = Math.ceil(1.01 * costs * this.#size) + 1;
    const amount = scaleFor(2 * unlimited), price = scaleFor(5 * penalty);
    return { amount, price, unlimited: amount.of(unlimited), penalty: price.of(penalty) };
  }

  #typed(value: Numeric): Widened<W> {
    if (this.#wide) return BigInt(value) as Widened<W>;
    if (!Number.isSafeInteger(Number(value))) {
      refuse(`keep ${value} exact`, `it is past 2^53 - 1; ${USE_BIGINTS}`);
    }
    return Number(value) + 0 as Widened<W>;
  }
}

function checkAmount(name: string, value: Numeric): void {
  if (isInteger(value)) return;
  refuse(`use ${name} ${value}`, "it is not an integer below 2^53 in size, or a bigint below 2^63");
}

// A type of integer, under the names of doubles.
interface Scale {
  of(value: Numeric): number;
  column(length: number): Float64Array;
}

// The fastest type that holds every integer up to `most` in size.
function scaleFor(most: number): Scale {
  if (most < 2 ** 53) return { of: Number, column: (length) => cells(false, length) };
  const column = (length: number): unknown =>
    most < 2 ** 63 ? cells(true, length) : new Array<bigint>(length).fill(0n);
  return { of: BigInt, column } as unknown as Scale;
}
