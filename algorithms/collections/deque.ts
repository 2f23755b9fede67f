import { checkIndex, refuse } from "../checks.ts";

/**
 * A queue with two ends, and access by position. Every operation on one item is amortised O(1).
 * Taking from an empty deque throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const deque = new Deque([2, 3]);
 * deque.pushFront(1);
 * assert.equal(deque.popBack(), 3);
 * assert.deepEqual([...deque], [1, 2]);
 * ```
 */
export class Deque<T = number> {
  // A ring whose length is a power of two. A popped item stays until it is overwritten, because
  // clearing it with `undefined` would make the engine box every number in the ring.
  #ring: T[] = new Array(4);
  #head = 0;
  #size = 0;

  /** Starts with `items`, from front to back. O(n). */
  constructor(items: Iterable<T> = []) {
    for (const item of items) this.pushBack(item);
  }

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  /** Adds `item` before the first. */
  pushFront(item: T): void {
    if (this.#size === this.#ring.length) this.#grow();
    this.#ring[this.#head = this.#place(-1)] = item;
    this.#size++;
  }

  /** Adds `item` after the last. */
  pushBack(item: T): void {
    if (this.#size === this.#ring.length) this.#grow();
    this.#ring[this.#place(this.#size++)] = item;
  }

  /** The first item. */
  front(): T {
    if (this.#size === 0) refuseEmpty();
    return this.#ring[this.#head];
  }

  /** The last item. */
  back(): T {
    if (this.#size === 0) refuseEmpty();
    return this.#ring[this.#place(this.#size - 1)];
  }

  /** Removes and returns the first item. */
  popFront(): T {
    const item = this.front();
    this.#head = this.#place(1);
    this.#size--;
    return item;
  }

  /** Removes and returns the last item. */
  popBack(): T {
    const item = this.back();
    this.#size--;
    return item;
  }

  /** The item `i` places from the front. */
  get(i: number): T {
    checkIndex(i, this.#size);
    return this.#ring[this.#place(i)];
  }

  /** Replaces the item `i` places from the front. */
  set(i: number, item: T): void {
    checkIndex(i, this.#size);
    this.#ring[this.#place(i)] = item;
  }

  /** The items from front to back. */
  *[Symbol.iterator](): Iterator<T> {
    for (let i = 0; i < this.#size; i++) yield this.get(i);
  }

  #place(i: number): number {
    return this.#head + i & this.#ring.length - 1;
  }

  // A full ring followed by itself holds its items in order, from the same head.
  #grow(): void {
    this.#ring = this.#ring.concat(this.#ring);
  }
}

function refuseEmpty(): never {
  refuse("take from the deque", "it is empty");
}
