import { VersionTrie } from "./version_trie.ts";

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
  // For a leader, the number of others in its group. For another element, ~ its parent.
  readonly #cells: VersionTrie;
  #root: number;
  #groupCount: number;

  /** Starts with each of `n` elements alone, or as a clone of another. O(1). */
  constructor(n: number | PersistentUnionFind) {
    const cloned = n instanceof PersistentUnionFind;
    this.#cells = cloned ? n.#cells : new VersionTrie(n);
    this.#cells.share();
    this.#root = cloned ? n.#root : 0;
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
    for (let cell; (cell = this.#cells.get(this.#root, v)) < 0;) v = ~cell;
    return v;
  }

  /** Joins the groups of `u` and `v`, and returns whether they were apart. */
  merge(u: number, v: number): boolean {
    const cells = this.#cells, root = this.#root, a = this.leader(u), b = this.leader(v);
    if (a === b) return false;
    const withA = cells.get(root, a), withB = cells.get(root, b), larger = withA >= withB ? a : b;
    this.#root = cells.set(cells.set(root, larger, withA + withB + 1), a ^ b ^ larger, ~larger);
    this.#groupCount--;
    return true;
  }

  /** Whether `u` and `v` are in one group. */
  same(u: number, v: number): boolean {
    return this.leader(u) === this.leader(v);
  }

  /** The number of elements in the group of `v`. */
  size(v: number): number {
    return this.#cells.get(this.#root, this.leader(v)) + 1;
  }
}
