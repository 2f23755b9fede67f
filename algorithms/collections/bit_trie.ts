import { checkIndex, refuse } from "../internal/checks.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { grownInts, NO_INTS } from "./columns.ts";
import { checkCallback } from "./arguments.ts";
import { bitAt, halves, joined, split, topBit } from "../internal/halves.ts";

// A node is four cells. A fork has its children in the first two, and tells them apart by the bit in
// its PLACE. A leaf has the halves of its value there, and the PLACE -1.
const PLACE = 2, COUNT = 3, NODE = 4;
// The cell that holds the root, unless the trie is empty.
const ROOT = 0;

/**
 * A multiset of numbers in `[0, 2^53)` or bigints in `[0, 2^64)`, searched by their XOR with a given
 * value. A result is a bigint once any value is. Each operation is O(64), or O(log n) on random
 * values, and each distinct value takes 32 bytes.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const trie = new BitTrie([1, 4, 6]);
 * assert.deepEqual([trie.minXor(5), trie.kthXor(1, 5), trie.maxXor(5)], [5 ^ 4, 5 ^ 6, 5 ^ 1]);
 * trie.delete(4);
 * assert.equal(trie.rankXor(4, 5), 1);
 * ```
 */
export class BitTrie<T extends Numeric = number> {
  // Only the bits at which values part have a fork.
  #cells: Int32Array = NO_INTS;
  #used = NODE;
  // A freed node, whose first cell has the next.
  #free = 0;
  #size = 0;
  #wide = false;

  /** Starts with `values`. O(64 n). */
  constructor(values?: Iterable<T>) {
    if (values !== undefined) { for (const value of values) this.add(value); }
  }

  /** The number of values, repeats included. O(1). */
  get size(): number {
    return this.#size;
  }

  /** Adds `value`. */
  add(value: Numeric): void {
    if (arguments.length > 1) checkCallback(arguments);
    split(value);
    if (typeof value === "bigint") this.#wide = true;
    if (this.#used + 2 * NODE > this.#cells.length) this.#cells = grownInts(this.#cells, 10 * NODE);
    const cells = this.#cells, low = halves[0], high = halves[1];
    if (this.#size++ === 0) return void (cells[ROOT] = this.#newNode(low, high, -1, 1));
    const place = this.#parting(low, high);
    let link = ROOT, node = cells[ROOT];
    for (; cells[node + PLACE] > place; node = cells[link]) {
      cells[node + COUNT]++;
      link = node + bitAt(low, high, cells[node + PLACE]);
    }
    if (place < 0) return void cells[node + COUNT]++;
    const fork = cells[link] = this.#newNode(node, node, place, cells[node + COUNT] + 1);
    cells[fork + bitAt(low, high, place)] = this.#newNode(low, high, -1, 1);
  }

  /** Removes `value` once, and returns whether it was present. */
  delete(value: Numeric): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    if (!this.has(value)) return false;
    const cells = this.#cells, low = halves[0], high = halves[1];
    let above = ROOT, link = ROOT, node = cells[ROOT];
    for (; cells[node + PLACE] >= 0; node = cells[link]) {
      cells[node + COUNT]--;
      above = link;
      link = node + bitAt(low, high, cells[node + PLACE]);
    }
    this.#size--;
    if (--cells[node + COUNT] > 0) return true;
    this.#release(node);
    if (link !== ROOT) {
      cells[above] = cells[link ^ 1];
      this.#release(link & -NODE);
    }
    return true;
  }

  /** Whether `value` is present. */
  has(value: Numeric): boolean {
    return this.count(value) > 0;
  }

  /** How many times `value` is present. */
  count(value: Numeric): number {
    split(value);
    if (this.#size === 0) return 0;
    const cells = this.#cells, low = halves[0], high = halves[1], leaf = this.#nearest(low, high);
    return cells[leaf] === low && cells[leaf + 1] === high ? cells[leaf + COUNT] : 0;
  }

  /** The least XOR of `x` with a value. It throws if there is none. */
  minXor(x: Numeric): Widened<T> {
    return this.kthXor(0, x);
  }

  /** The greatest XOR of `x` with a value. It throws if there is none. */
  maxXor(x: Numeric): Widened<T> {
    return this.kthXor(this.#size - 1, x);
  }

  /** The XOR of `x` with a value that has `k` others before it. It throws unless `0 <= k < size`. */
  kthXor(k: number, x: Numeric): Widened<T> {
    if (this.#size === 0) refuse("search the trie", "it is empty");
    checkIndex(k, this.#size);
    split(x);
    const cells = this.#cells, low = halves[0], high = halves[1];
    let node = cells[ROOT];
    while (cells[node + PLACE] >= 0) {
      const near = node + bitAt(low, high, cells[node + PLACE]), count = cells[cells[near] + COUNT];
      node = cells[k < count ? near : near ^ 1];
      if (k >= count) k -= count;
    }
    const wide = this.#wide || typeof x === "bigint";
    return joined(cells[node] ^ low, cells[node + 1] ^ high, wide) as Widened<T>;
  }

  /** The number of values whose XOR with `x` is less than `limit`. */
  rankXor(limit: Numeric, x: Numeric): number {
    split(limit);
    const cells = this.#cells, limitLow = halves[0], limitHigh = halves[1];
    split(x);
    if (this.#size === 0) return 0;
    // The way to the value whose XOR is `limit` passes a lesser one's wherever `limit` has a 1.
    const low = halves[0] ^ limitLow, high = halves[1] ^ limitHigh;
    const place = this.#parting(low, high);
    let rank = 0, node = cells[ROOT];
    while (cells[node + PLACE] > place) {
      const link = node + bitAt(low, high, cells[node + PLACE]);
      if (bitAt(limitLow, limitHigh, cells[node + PLACE])) rank += cells[cells[link ^ 1] + COUNT];
      node = cells[link];
    }
    return place >= 0 && bitAt(limitLow, limitHigh, place) ? rank + cells[node + COUNT] : rank;
  }

  // The leaf that shares the most top bits with a value.
  #nearest(low: number, high: number): number {
    const cells = this.#cells;
    let node = cells[ROOT];
    while (cells[node + PLACE] >= 0) node = cells[node + bitAt(low, high, cells[node + PLACE])];
    return node;
  }

  // The place where a value leaves the trie, or -1 if it is present.
  #parting(low: number, high: number): number {
    const leaf = this.#nearest(low, high);
    return topBit(this.#cells[leaf] ^ low, this.#cells[leaf + 1] ^ high);
  }

  #newNode(first: number, second: number, place: number, count: number): number {
    const cells = this.#cells, node = this.#free || this.#used;
    if (node === this.#free) this.#free = cells[node];
    else this.#used += NODE;
    cells[node] = first;
    cells[node + 1] = second;
    cells[node + PLACE] = place;
    cells[node + COUNT] = count;
    return node;
  }

  #release(node: number): void {
    this.#cells[node] = this.#free;
    this.#free = node;
  }
}
