import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import type { Monoid } from "../ranges/monoid.ts";
import { Orbits, stepsOf } from "./orbits.ts";
import { productsAlong, sumsAlong } from "./orbit_products.ts";

/**
 * A graph where each vertex `v` has one edge, to `next[v]`, so that every walk goes down a tail and
 * then round a cycle. It answers what doubling does, in O(n) memory. A count of steps `k` is a number
 * up to 2^53 - 1, or a bigint of any size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const graph = new FunctionalGraph([1, 2, 3, 1]);
 * assert.equal(graph.jump(0, 10n ** 18n), 1);
 * assert.deepEqual([graph.tailLength(0), graph.cycles()], [1, [[1, 2, 3]]]);
 * const sum = graph.along([5n, 1n, 1n, 1n]);
 * assert.equal(sum(0, 10n ** 18n), 10n ** 18n + 4n);
 * ```
 */
export class FunctionalGraph {
  /** The number of vertices. */
  readonly size: number;
  readonly #orbits: Orbits;

  /** `next` is 0-based. A vertex where walks should stop is its own successor. O(n). */
  constructor(next: Items<number>) {
    this.#orbits = new Orbits(arrayLike(next));
    this.size = this.#orbits.next.length;
  }

  /** The vertex that `k` steps from `v` lead to. O(log n). */
  jump(v: number, k: Numeric): number {
    checkIndex(v, this.size);
    return this.#orbits.jump(v, stepsOf(k));
  }

  /** The vertex that `k` steps lead to from each. O(n log n). */
  jumpAll(k: Numeric): Int32Array {
    const ends = new Int32Array(this.size), steps = stepsOf(k);
    for (let v = 0; v < ends.length; v++) ends[v] = this.#orbits.jump(v, steps);
    return ends;
  }

  /**
   * The fewest steps from `v` to a vertex that passes `test`, or `Infinity`. Once a vertex on the
   * walk passes, all later ones must. O(log n) tests.
   */
  stepsUntil(v: number, test: (vertex: number) => boolean): number {
    checkIndex(v, this.size);
    const { next, jumps, depths, roots } = this.#orbits, start = v;
    if (!test(roots[v])) return Infinity;
    while (depths[v] > 0 && !test(v)) v = test(jumps[v]) ? next[v] : jumps[v];
    return depths[start] - depths[v];
  }

  /** The steps from `v` to its cycle: 0 if it is on it. O(1). */
  tailLength(v: number): number {
    checkIndex(v, this.size);
    return this.#orbits.tails[v];
  }

  /** The length of the cycle that `v` leads to. O(1). */
  cycleLength(v: number): number {
    checkIndex(v, this.size);
    return this.#orbits.cycleLength(v);
  }

  /** Every cycle, in walking order from its least vertex, and in the order of those. O(n). */
  cycles(): number[][] {
    const { next, tails, roots } = this.#orbits, listed = int32s(this.size), cycles = [];
    for (let start = 0; start < this.size; start++) {
      if (tails[start] > 0 || listed[roots[start]]++ > 0) continue;
      const cycle = [start];
      for (let v = next[start]; v !== start; v = next[v]) cycle.push(v);
      cycles.push(cycle);
    }
    return cycles;
  }

  /**
   * A function that sums `values` over the first `k` vertices of the walk from `v`, itself included.
   * A sum of numbers past 2^53 - 1 throws; one of 64-bit bigints has no limit.
   * O(n), then O(log n) a call.
   */
  along<T extends Numeric>(values: Items<T>): (v: number, k: Numeric) => Widened<T>;
  /** The same with the product in `monoid`, in walking order. O(n), then O(log n + log k) a call. */
  along<T>(values: Items<T>, monoid: Monoid<T>): (v: number, k: Numeric) => T;
  along(values: Items<unknown>, monoid?: Monoid<unknown>): (v: number, k: Numeric) => unknown {
    const list = arrayLike(values);
    if (list.length !== this.size) {
      refuse("use the values", `there are ${list.length} for ${this.size} vertices`);
    }
    return arguments.length < 2
      ? sumsAlong(this.#orbits, list as ArrayLike<Numeric>)
      : productsAlong(this.#orbits, Array.from(list), monoid!);
  }
}
