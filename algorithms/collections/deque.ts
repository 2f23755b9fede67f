import { checkIndex, refuse } from "../internal/checks.ts";
import { checkCallback } from "./arguments.ts";
import { isInt32 } from "./columns.ts";

// The length at which a ring of small integers is worth packing.
const PACKED = 1024;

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
  // A ring whose length is a power of two. A popped item stays until it is overwritten: `undefined`
  // would make the engine box the numbers near it.
  #ring: T[] = new Array(4);
  #mask = 3;
  // Whether the ring is really an `Int32Array`, which a long one is while its items allow.
  #packed = false;
  // The place of the first item, before it is wrapped round the ring.
  #head = 0;
  #size = 0;
  // Counts the calls that could put an item where an iteration has already been.
  #reversals = 0;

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
    if (arguments.length > 1) checkCallback(arguments);
    if (this.#size > this.#mask) this.#grow();
    this.#head = this.#head - 1 | 0;
    this.#reversals++;
    this.#write(0, item);
    this.#size++;
  }

  /** Adds `item` after the last. */
  pushBack(item: T): void {
    if (arguments.length > 1) checkCallback(arguments);
    if (this.#size > this.#mask) this.#grow();
    this.#write(this.#size++, item);
  }

  /** The first item. */
  front(): T {
    if (this.#size === 0) refuseEmpty();
    return this.#read(0);
  }

  /** The last item. */
  back(): T {
    if (this.#size === 0) refuseEmpty();
    return this.#read(this.#size - 1);
  }

  /** Removes and returns the first item. */
  popFront(): T {
    const item = this.front();
    this.#head = this.#head + 1 | 0;
    this.#size--;
    return item;
  }

  /** Removes and returns the last item. */
  popBack(): T {
    const item = this.back();
    this.#reversals++;
    this.#size--;
    return item;
  }

  /** The item `i` places from the front. */
  get(i: number): T {
    checkIndex(i, this.#size);
    return this.#read(i);
  }

  /** Replaces the item `i` places from the front. */
  set(i: number, item: T): void {
    checkIndex(i, this.#size);
    this.#write(i, item);
  }

  /**
   * The items from front to back, each once. The loop may call `popFront` and `pushBack`, and goes on
   * to the items that it adds. After `pushFront` or `popBack` it throws.
   */
  *[Symbol.iterator](): Iterator<T> {
    const reversals = this.#reversals;
    for (let i = 0; i < this.#size;) {
      const head = this.#head;
      yield this.#read(i);
      if (this.#reversals !== reversals) {
        refuse("go on iterating", "pushFront or popBack was called; loop while (deque.size > 0)");
      }
      i = Math.max(0, i + 1 - (this.#head - head | 0));
    }
  }

  #read(i: number): T {
    return this.#ring[this.#head + i & this.#mask];
  }

  #write(i: number, item: T): void {
    if (this.#packed && !isInt32(item)) this.#unpack();
    this.#ring[this.#head + i & this.#mask] = item;
  }

  #unpack(): void {
    this.#ring = Array.from(this.#ring);
    this.#packed = false;
  }

  // A full ring followed by itself holds its items in order, from either copy of the head.
  #grow(): void {
    const ring = this.#ring, length = ring.length;
    this.#mask = 2 * length - 1;
    if (length === PACKED) this.#packed = ring.every(isInt32);
    if (!this.#packed) this.#ring = ring.concat(ring);
    else this.#ring = doubled(ring as never, this.#head) as never;
  }
}

// Writes each item only where it will be read, so that the rest takes no memory yet.
function doubled(ring: Int32Array | number[], head: number): Int32Array {
  const items = Array.isArray(ring) ? new Int32Array(ring) : ring, length = ring.length;
  const twice = new Int32Array(2 * length), first = head & length - 1;
  twice.set(items.subarray(first), head & 2 * length - 1);
  twice.set(items.subarray(0, first), ~head & length);
  return twice;
}

function refuseEmpty(): never {
  refuse("take from the deque", "it is empty");
}
