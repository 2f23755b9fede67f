import { refuse } from "../internal/checks.ts";
import { type Comparator, comparatorSite, precedes } from "../internal/comparator.ts";

/**
 * A heap of any items, whose top is the first by a comparator. Ties leave in any order. Where the
 * order is by one number, `PriorityQueue` is faster.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const heap = new Heap<string>((a, b) => b.length - a.length, ["to", "three"]);
 * heap.push("four");
 * assert.deepEqual([heap.pop(), heap.peek(), heap.size], ["three", "four", 2]);
 * ```
 */
export class Heap<T> {
  // No item precedes its parent. The children of item i are items 2i + 1 and 2i + 2.
  readonly #items: T[];
  readonly #compare: Comparator<T>;
  readonly #site: number = 0;

  /** Starts with a copy of `items`. O(n). */
  constructor(compare: Comparator<T>, items: Iterable<T> = []) {
    this.#site = comparatorSite(compare);
    this.#compare = compare;
    const copy = this.#items = Array.from(items);
    for (let i = (copy.length >> 1) - 1; i >= 0; i--) this.#sink(i, copy[i]);
  }

  /** The number of items. */
  get size(): number {
    return this.#items.length;
  }

  /** Adds `item`. O(log n). */
  push(item: T): void {
    this.#lift(this.#items.push(item) - 1, 0, item);
  }

  /** The first item. It throws if there is none. O(1). */
  peek(): T {
    if (this.#items.length === 0) refuse("take from the heap", "it is empty");
    return this.#items[0];
  }

  /** Removes and returns the first item. It throws if there is none. O(log n). */
  pop(): T {
    const top = this.peek(), last = this.#items.pop()!;
    if (this.#items.length > 0) this.#sink(0, last);
    return top;
  }

  /** The items, in no particular order. */
  [Symbol.iterator](): Iterator<T> {
    return this.#items.values();
  }

  // The hole sinks all the way to a leaf, at one comparison a level, and the item rises from there.
  #sink(top: number, item: T): void {
    const items = this.#items, site = this.#site, compare = this.#compare, last = items.length - 1;
    let hole = top;
    for (let child = 2 * hole + 1; child <= last; child = 2 * hole + 1) {
      if (child < last) child += precedes(site, compare, items[child + 1], items[child]);
      items[hole] = items[child];
      hole = child;
    }
    this.#lift(hole, top, item);
  }

  #lift(hole: number, top: number, item: T): void {
    const items = this.#items, site = this.#site, compare = this.#compare;
    while (hole > top) {
      const parent = hole - 1 >> 1, above = items[parent];
      if (!precedes(site, compare, item, above)) break;
      items[hole] = above;
      hole = parent;
    }
    items[hole] = item;
  }
}
