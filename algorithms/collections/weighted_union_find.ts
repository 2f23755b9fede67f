import { checkIndex, checkSize, exact } from "../internal/checks.ts";
import { checkInteger } from "../internal/integers.ts";
import type { Modular } from "../modular/modular.ts";

/**
 * Unknown integers `a[0]` to `a[n - 1]`, and what is known of their differences: modulo `mod` if it
 * is given, else exactly, throwing where one in a group passes 2^53 - 1 in size. Each operation on
 * elements is amortised O(α(n)).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const heights = new WeightedUnionFind(3);
 * heights.merge(0, 1, 5);
 * heights.merge(1, 2, -2);
 * assert.equal(heights.diff(0, 2), 3);
 * assert.equal(heights.merge(2, 0, 1), false);
 * ```
 */
export class WeightedUnionFind {
  // An element's parent, or for a leader the size of its group, negated.
  readonly #parents: Int32Array;
  // a[v] - a[parent of v].
  readonly #offsets: Float64Array;
  readonly #mod: Modular | undefined;

  /** Starts with each of `n` elements alone. O(n). */
  constructor(n: number, mod?: Modular) {
    checkSize(n);
    this.#parents = new Int32Array(n).fill(-1);
    this.#offsets = new Float64Array(n);
    this.#mod = mod;
  }

  /** The element that stands for the group of `v`. */
  leader(v: number): number {
    const parents = this.#parents, offsets = this.#offsets;
    checkIndex(v, parents.length);
    for (; parents[v] >= 0; v = parents[v]) {
      const parent = parents[v];
      if (parents[parent] < 0) return parent;
      offsets[v] = this.#add(offsets[v], offsets[parent]);
      parents[v] = parents[parent];
    }
    return v;
  }

  /**
   * Records that `a[u] - a[v] = difference`, and returns true. If that contradicts what is known,
   * it records nothing and returns false.
   */
  merge(u: number, v: number, difference: number): boolean {
    checkInteger(difference);
    const parents = this.#parents, a = this.leader(u), b = this.leader(v);
    const known = this.#subtract(this.#height(u), this.#height(v));
    if (a === b) return known === (this.#mod?.of(difference) ?? difference);
    const gap = this.#subtract(difference, known);
    const larger = parents[a] <= parents[b] ? a : b, smaller = a ^ b ^ larger;
    this.#offsets[smaller] = smaller === a ? gap : this.#subtract(0, gap);
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  }

  /** `a[u] - a[v]`, if it is known. */
  diff(u: number, v: number): number | undefined {
    return this.same(u, v) ? this.#subtract(this.#height(u), this.#height(v)) : undefined;
  }

  /** Whether `u` and `v` are in one group, so that their difference is known. */
  same(u: number, v: number): boolean {
    return this.leader(u) === this.leader(v);
  }

  /** The number of elements in the group of `v`. */
  size(v: number): number {
    return -this.#parents[this.leader(v)];
  }

  // a[v] - a[leader of v].
  #height(v: number): number {
    const parents = this.#parents;
    let height = 0;
    for (; parents[v] >= 0; v = parents[v]) height = this.#add(height, this.#offsets[v]);
    return height;
  }

  #add(a: number, b: number): number {
    return this.#mod ? this.#mod.add(a, b) : exact(a + b);
  }

  #subtract(a: number, b: number): number {
    return this.#mod ? this.#mod.sub(a, b) : exact(a - b);
  }
}
