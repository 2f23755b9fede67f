import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import type { Monoid } from "./monoid.ts";
import { checkProduct, checkStored } from "./nodes.ts";

/**
 * A deque that knows the product of its items under any monoid, as a sliding window needs. Each
 * operation takes an amortised O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const window = new FoldingDeque({ identity: 0, combine: (a, b) => a | b });
 * for (const bits of [1, 2, 8]) window.pushBack(bits);
 * assert.equal(window.popFront(), 1);
 * assert.equal(window.allProd(), 10);
 * ```
 */
export class FoldingDeque<T> {
  // A ring of pairs, each an item and the product of all from the middle out to it. Its length is a
  // power of two. The items before the middle take `#front` cells, and the others `#back`.
  #cells: T[];
  #middle = 0;
  #front = 0;
  #back = 0;
  readonly #identity: T;
  readonly #combine: Monoid<T>["combine"];

  /** Starts empty. */
  constructor({ identity, combine }: Monoid<T>) {
    this.#identity = checkStored(identity);
    this.#cells = [identity, identity];
    this.#combine = combine;
  }

  /** The number of items. */
  get size(): number {
    return this.#front + this.#back >> 1;
  }

  /** Puts `item` first. */
  pushFront(item: T): void {
    checkArity(arguments.length, 1);
    this.#makeRoom();
    this.#pushFront(checkStored(item));
  }

  /** Puts `item` last. */
  pushBack(item: T): void {
    checkArity(arguments.length, 1);
    this.#makeRoom();
    this.#pushBack(checkStored(item));
  }

  /** Takes the first item. Throws if there is none. */
  popFront(): T {
    if (this.#front === 0) this.#divide(this.size + 1 >> 1);
    this.#front -= 2;
    return this.#cells[this.#at(-2 - this.#front)];
  }

  /** Takes the last item. Throws if there is none. */
  popBack(): T {
    if (this.#back === 0) this.#divide(this.size >> 1);
    return this.#cells[this.#at(this.#back -= 2)];
  }

  /** The product of the items from front to back, or the identity if there are none. */
  allProd(): T {
    return checkProduct(this.#combine(this.#frontProduct(), this.#backProduct()));
  }

  // The cell that is `offset` after the middle.
  #at(offset: number): number {
    return this.#middle + offset & this.#cells.length - 1;
  }

  #frontProduct(): T {
    return this.#front === 0 ? this.#identity : this.#cells[this.#at(1 - this.#front)];
  }

  #backProduct(): T {
    return this.#back === 0 ? this.#identity : this.#cells[this.#at(this.#back - 1)];
  }

  #pushFront(item: T): void {
    const at = this.#at(-2 - this.#front);
    this.#cells[at + 1] = this.#combine(item, this.#frontProduct());
    this.#cells[at] = item;
    this.#front += 2;
  }

  #pushBack(item: T): void {
    const at = this.#at(this.#back);
    this.#cells[at + 1] = this.#combine(this.#backProduct(), item);
    this.#cells[at] = item;
    this.#back += 2;
  }

  // A ring that is written out twice has the same cells around its middle.
  #makeRoom(): void {
    const cells = this.#cells;
    if (this.#front + this.#back === cells.length) this.#cells = cells.concat(cells);
  }

  // Moves the middle to after the first `count` items.
  #divide(count: number): void {
    const cells = this.#cells, front = 2 * count, back = this.#front + this.#back - front;
    if (front + back === 0) refuse("take from the deque", "it is empty");
    this.#middle = this.#at(front - this.#front);
    this.#front = this.#back = 0;
    while (this.#front < front) this.#pushFront(cells[this.#at(-2 - this.#front)]);
    while (this.#back < back) this.#pushBack(cells[this.#at(this.#back)]);
  }
}
