import { PersistentArray } from "./persistent_array.ts";

/**
 * Disjoint groups whose `clone` takes O(1). Each operation on elements takes O(log² n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const now = new PersistentUnionFind(3), before = now.clone();
 * now.merge(0, 2);
 * assert.deepEqual([before.same(0, 2), now.same(0, 2)], [false, true]);
 * ```
 */
export class PersistentUnionFind {
  // An element's parent, or for a leader the size of its group, negated.
  readonly #parents: PersistentArray<number>;
  #groupCount: number;

  /** Starts with each of `n` elements alone, or as a clone of another. O(1). */
  constructor(n: number | PersistentUnionFind) {
    const cloned = n instanceof PersistentUnionFind;
    this.#parents = cloned ? n.#parents.clone() : PersistentArray.filled(n, -1);
    this.#groupCount = cloned ? n.#groupCount : n;
  }

  /** The number of groups. O(1). */
  get groupCount(): number {
    return this.#groupCount;
  }

  /** The same groups, which change apart from these. */
  clone(): PersistentUnionFind {
    return new PersistentUnionFind(this);
  }

  /** The element that stands for the group of `v`. */
  leader(v: number): number {
    for (let parent; (parent = this.#parents.get(v)) >= 0;) v = parent;
    return v;
  }

  /** Joins the groups of `u` and `v`, and returns whether they were apart. */
  merge(u: number, v: number): boolean {
    const parents = this.#parents, a = this.leader(u), b = this.leader(v);
    if (a === b) return false;
    const cellA = parents.get(a), cellB = parents.get(b), larger = cellA <= cellB ? a : b;
    parents.set(larger, cellA + cellB);
    parents.set(a ^ b ^ larger, larger);
    this.#groupCount--;
    return true;
  }

  /** Whether `u` and `v` are in one group. */
  same(u: number, v: number): boolean {
    return this.leader(u) === this.leader(v);
  }

  /** The number of elements in the group of `v`. */
  size(v: number): number {
    return -this.#parents.get(this.leader(v));
  }
}
