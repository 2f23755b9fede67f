import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";

/**
 * Disjoint groups whose merges can be taken back, the latest first. Each operation on elements is
 * O(log n), and taking back a merge is O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const friends = new UndoUnionFind(4);
 * friends.merge(0, 1);
 * const before = friends.time;
 * friends.merge(1, 2);
 * friends.merge(2, 3);
 * friends.undo();
 * assert.equal(friends.size(0), 3);
 * friends.rollback(before);
 * assert.equal(friends.same(0, 2), false);
 * ```
 */
export class UndoUnionFind {
  // An element's parent, or for a leader the size of its group, negated.
  readonly #parents: Int32Array;
  // For each merge, the leader that was absorbed, or -1, and what its cell held.
  readonly #history: number[] = [];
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

  /** The number of calls of `merge` that stand, those that joined nothing among them. O(1). */
  get time(): number {
    return this.#history.length >> 1;
  }

  /** The element that stands for the group of `v`. */
  leader(v: number): number {
    const parents = this.#parents;
    checkIndex(v, parents.length);
    while (parents[v] >= 0) v = parents[v];
    return v;
  }

  /** Joins the groups of `u` and `v`, and returns whether they were apart. */
  merge(u: number, v: number): boolean {
    const parents = this.#parents, a = this.leader(u), b = this.leader(v);
    const larger = parents[a] <= parents[b] ? a : b, smaller = a ^ b ^ larger;
    this.#history.push(a === b ? -1 : smaller, parents[smaller]);
    if (a === b) return false;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    this.#groupCount--;
    return true;
  }

  /**
   * Takes back the latest call of `merge`. Returns the element that is a leader again, or -1 if that
   * call joined nothing.
   */
  undo(): number {
    if (arguments.length > 0) refuse("undo several merges", "use rollback(time)");
    const parents = this.#parents, history = this.#history;
    if (history.length === 0) refuse("undo a merge", "none is left");
    const cell = history.pop()!, smaller = history.pop()!;
    if (smaller < 0) return -1;
    parents[parents[smaller]] -= cell;
    parents[smaller] = cell;
    this.#groupCount++;
    return smaller;
  }

  /** Takes back every merge since {@link time} had this value. */
  rollback(time: number): void {
    checkIndex(time, this.time + 1);
    while (this.time > time) this.undo();
  }

  /** Whether `u` and `v` are in one group. */
  same(u: number, v: number): boolean {
    return this.leader(u) === this.leader(v);
  }

  /** The number of elements in the group of `v`. */
  size(v: number): number {
    return -this.#parents[this.leader(v)];
  }
}
