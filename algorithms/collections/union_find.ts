import { checkIndex, checkSize } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";

/**
 * Disjoint groups of the elements `0` to `n - 1`. Each operation on elements is amortised O(α(n)).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const friends = new UnionFind(4);
 * friends.merge(0, 2);
 * assert.equal(friends.same(2, 0), true);
 * assert.deepEqual(friends.groups(), [[0, 2], [1], [3]]);
 * ```
 */
export class UnionFind {
  // An element's parent, or for a leader the size of its group, negated.
  readonly #parents: Int32Array;
  #groupCount: number;

  /** Starts with each of `n` elements alone. O(n). */
  constructor(n: number) {
    checkSize(n);
    this.#parents = int32s(n).fill(-1);
    this.#groupCount = n;
  }

  /** The number of groups. O(1). */
  get groupCount(): number {
    return this.#groupCount;
  }

  /** The element that stands for the group of `v`. */
  leader(v: number): number {
    const parents = this.#parents;
    checkIndex(v, parents.length);
    // Every step stores, so that the engine does not first meet the store in optimised code.
    for (let parent; (parent = parents[v]) >= 0;) {
      const grandparent = parents[parent];
      v = parents[v] = grandparent < 0 ? parent : grandparent;
    }
    return v;
  }

  /** Joins the groups of `u` and `v`, and returns whether they were apart. */
  merge(u: number, v: number): boolean {
    const parents = this.#parents, a = this.leader(u), b = this.leader(v);
    if (a === b) return false;
    const larger = parents[a] <= parents[b] ? a : b, smaller = a ^ b ^ larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    this.#groupCount--;
    return true;
  }

  /** Whether `u` and `v` are in one group. */
  same(u: number, v: number): boolean {
    return this.leader(u) === this.leader(v);
  }

  /** The number of elements in the group of `v`. */
  size(v: number): number {
    return -this.#parents[this.leader(v)];
  }

  /** Every group in ascending order, ordered by their least elements. O(n). */
  groups(): number[][] {
    const groups: number[][] = [], places = int32s(this.#parents.length).fill(-1);
    for (let v = 0; v < places.length; v++) {
      const leader = this.leader(v);
      if (places[leader] < 0) places[leader] = groups.push([v]) - 1;
      else groups[places[leader]].push(v);
    }
    return groups;
  }
}
