import { checkIndex, refuse } from "../internal/checks.ts";
import { checkCallback } from "./arguments.ts";

// An item, and all that were pushed before it. The jumps have the lengths of skew binary digits, so
// any earlier item is O(log n) steps away.
interface Link<T> {
  readonly item: T;
  readonly depth: number;
  readonly previous: Link<T> | undefined;
  readonly jump: Link<T> | undefined;
}

/**
 * A queue, or a stack, whose `clone` takes O(1). So does all that happens at its back; the front and
 * other positions take O(log n). Items are not copied.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const now = new PersistentQueue([1, 2]), before = now.clone();
 * now.pushBack(3);
 * assert.equal(now.popFront(), 1);
 * assert.deepEqual([before.front(), now.front(), now.back()], [1, 2, 3]);
 * ```
 */
export class PersistentQueue<T = number> {
  #last: Link<T> | undefined;
  #size = 0;

  /** Starts with `items`, from front to back. O(n). */
  constructor(items?: Iterable<T>) {
    if (items !== undefined) { for (const item of items) this.pushBack(item); }
  }

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  /** A queue with the same items, which changes apart from this one. */
  clone(): PersistentQueue<T> {
    const clone = new PersistentQueue<T>();
    clone.#last = this.#last;
    clone.#size = this.#size;
    return clone;
  }

  /** Puts `item` last. */
  pushBack(item: T): void {
    if (arguments.length > 1) checkCallback(arguments);
    if (item === undefined) refuse("store undefined", "it is not an item");
    const previous = this.#last, depth = previous?.depth ?? 0, near = previous?.jump;
    const doubles = near && depth - near.depth === near.depth - (near.jump?.depth ?? 0);
    this.#last = { item, depth: depth + 1, previous, jump: doubles ? near.jump : previous };
    this.#size++;
  }

  /** The item `i` places from the front. */
  get(i: number): T {
    checkIndex(i, this.#size);
    let link = this.#last!;
    for (const depth = link.depth - this.#size + 1 + i; link.depth > depth;) {
      link = link.jump && link.jump.depth >= depth ? link.jump : link.previous!;
    }
    return link.item;
  }

  /** The first item. Throws if there is none, as do the next three. */
  front(): T {
    this.back();
    return this.get(0);
  }

  /** The last item. */
  back(): T {
    if (this.#size === 0) refuse("take from the queue", "it is empty");
    return this.#last!.item;
  }

  /** Takes the first item. */
  popFront(): T {
    const item = this.front();
    this.#size--;
    return item;
  }

  /** Takes the last item. */
  popBack(): T {
    const item = this.back();
    this.#last = this.#last!.previous;
    this.#size--;
    return item;
  }
}
