import { checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { cells, lengthened } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import { greatest } from "../collections/columns.ts";
import { KeyIndex } from "../collections/key_index.ts";
import { PriorityQueue } from "../collections/priority_queue.ts";
import { checkRule, visitWeight, wantsBigints } from "../graph/implicit_graph.ts";
import { handOut, tooFar } from "./lengths.ts";
import { pathOf, SOURCE } from "./shortest_paths.ts";

/** Calls `visit` for each state that one move leads to. A move costs 1 unless a cost is given. */
export type StateMoves<S, W = number> = (
  state: S,
  visit: (next: S, cost?: W | number) => void,
) => void;

/** Options of {@link searchStates}. */
export interface StateOptions<S, W = number> {
  /** Stops the search at this state, or at the nearest that passes this test. */
  readonly goal?: S | ((state: S) => boolean);
  /** Give `0n` for costs and distances that are bigints. */
  readonly zero?: W;
}

/**
 * The least cost from `start`, or from a `Set` of starts, to each state that `moves` can reach. A
 * state is a number, a bigint, a string or a tuple of them, and is taken by value, so `moves` may
 * change the one that it is given. The search is breadth first, O(n + m), until a move costs other
 * than 1, and then Dijkstra's, O(n + m log m). Costs and their limits are as for `dijkstra`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * // Measure 4 litres with jugs of 3 and 5.
 * const { distance, path } = searchStates([0, 0], ([a, b], visit) => {
 *   const right = Math.min(a, 5 - b), left = Math.min(b, 3 - a);
 *   for (const next of [[3, b], [a, 5], [0, b], [a, 0]]) visit(next);
 *   visit([a - right, b + right]);
 *   visit([a + left, b - left]);
 * }, { goal: ([_, b]) => b === 4 });
 * assert.deepEqual([distance, path?.[1]], [6, [0, 5]]);
 *
 * // Adding one costs 2, and doubling costs 3.
 * const sums = searchStates(1, (x, visit) => {
 *   visit(x + 1, 2);
 *   visit(2 * x, 3);
 * }, { goal: 10 });
 * assert.equal(sums.distance, 10);
 * ```
 */
export function searchStates<S, W = number>(
  start: S | Set<S>,
  moves: StateMoves<NoInfer<S>, NoInfer<W>>,
  options: StateOptions<NoInfer<S>, W> = {},
): StateSearch<S, W> {
  return new StateSearch(start instanceof Set ? start : [start], moves, options);
}

/** What {@link searchStates} found. It iterates as `[state, distance]`, nearest first. */
export class StateSearch<S, W = number> {
  // States go by their numbers here. A goal that is a state has the first, even if never reached.
  readonly #states = new KeyIndex<S>();
  #lengths: Float64Array;
  // The length of a goal that has not been reached.
  readonly #none: number;
  readonly #parents: number[] = [];
  // The states that are settled. While there is no heap, those that wait come after them.
  readonly #order: number[] = [];
  #settled = 0;
  #heap: PriorityQueue | undefined;
  #from = SOURCE;
  #goal = -1;
  #found = -1;

  constructor(starts: Iterable<S>, moves: StateMoves<S, W>, options: StateOptions<S, W>) {
    checkRule(moves, "state");
    const goal = goalAmong(options), wide = wantsBigints(options);
    const test = typeof goal === "function" ? goal as (state: S) => boolean : undefined;
    this.#lengths = cells(wide, 8);
    this.#none = greatest(wide);
    if (goal !== undefined && !test) {
      this.#lengths[this.#goal = this.#states.add(goal as S)] = this.#none;
    }
    for (const start of starts) this.#reach(start, small(wide, 0));
    const follow = this.#follower(wide);
    function visit(next: S, cost?: unknown, list?: unknown): void {
      follow(next, visitWeight(wide, arguments.length, cost, list));
    }
    while (this.#settleNext()) {
      if (this.#from === this.#goal || test?.(this.#states.keyAt(this.#from))) {
        this.#found = this.#from;
        break;
      }
      moves(this.#states.keyAt(this.#from), visit);
    }
  }

  /** The number of states that were settled: all that can be reached, if no goal was. */
  get size(): number {
    return this.#settled;
  }

  /** The goal that was reached, if one was. */
  get goal(): S | undefined {
    return this.#found < 0 ? undefined : this.#states.keyAt(this.#found);
  }

  /** The distance of the goal, or `Infinity`. */
  get distance(): W | number {
    return this.#distanceAt(this.#found);
  }

  /** The states from a start to the goal, if it was reached. O(its length). */
  get path(): S[] | undefined {
    return this.#pathAt(this.#found);
  }

  /** The distance of `state`, or `Infinity`. It throws if the search stopped too soon to know. */
  distanceTo(state: S): W | number {
    return this.#distanceAt(this.#numberOf(state));
  }

  /** The states from a start to `state`, or `undefined`. It throws where `distanceTo` does. */
  pathTo(state: S): S[] | undefined {
    return this.#pathAt(this.#numberOf(state));
  }

  *[Symbol.iterator](): Iterator<[S, W]> {
    for (let i = 0; i < this.#settled; i++) {
      yield [this.#states.keyAt(this.#order[i]), this.#distanceAt(this.#order[i]) as W];
    }
  }

  #follower(wide: boolean): (next: S, cost: number) => void {
    const zero = small(wide, 0), one = small(wide, 1), limit = tooFar(wide);
    return (next, cost) => {
      if (cost !== one) {
        if (cost < zero) refuse("make a move", `its cost ${cost} is negative`);
        if (cost === Infinity) return;
        this.#heap ??= this.#heapOfWaiting();
      }
      const length = this.#lengths[this.#from] + cost;
      this.#reach(next, length < limit ? length : limit);
    };
  }

  #reach(state: S, length: number): void {
    const known = this.#states.size, id = this.#states.add(state);
    // Breadth first, the first way to a state is the shortest.
    if (id < known && !((this.#heap || id === this.#goal) && length < this.#lengths[id])) return;
    if (id === this.#lengths.length) this.#lengths = lengthened(this.#lengths, 2 * id);
    this.#lengths[id] = length;
    this.#parents[id] = this.#from;
    if (this.#heap) this.#heap.push(id, length);
    else this.#order.push(id);
  }

  #heapOfWaiting(): PriorityQueue {
    const heap = new PriorityQueue();
    while (this.#order.length > this.#settled) {
      const id = this.#order.pop()!;
      heap.push(id, this.#lengths[id]);
    }
    return heap;
  }

  // Makes the nearest state that waits the one that moves are made from, unless none does.
  #settleNext(): boolean {
    const heap = this.#heap, order = this.#order;
    while (heap && heap.size > 0 && order.length === this.#settled) {
      const length = heap.peekPriority(), id = heap.pop();
      if (length === this.#lengths[id]) order.push(id);
    }
    if (order.length === this.#settled) return false;
    this.#from = order[this.#settled++];
    return true;
  }

  #numberOf(state: S): number {
    const id = this.#states.indexOf(state);
    if (this.#found >= 0 && !(id >= 0 && this.#lengths[id] <= this.#lengths[this.#found])) {
      refuse(
        "tell the distance of the state",
        "the search stopped at its goal before it came there",
      );
    }
    return id;
  }

  #distanceAt(id: number): number {
    return id < 0 || this.#lengths[id] === this.#none ? Infinity : handOut(this.#lengths[id]);
  }

  #pathAt(id: number): S[] | undefined {
    if (this.#distanceAt(id) === Infinity) return undefined;
    return pathOf(id, (v) => this.#parents[v]).map((v) => this.#states.keyAt(v));
  }
}

// With no goal, a search of endless states never ends, and any other says that it found nothing.
function goalAmong<S>(options: StateOptions<S, unknown>): StateOptions<S>["goal"] {
  checkOptions(options, "goal", "zero");
  if ("goal" in options && options.goal === undefined) refuse("use the goal", "it is undefined");
  return options.goal;
}
