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
  // Two stacks that grow away from the middle. Each starts with the identity, and then has every item
  // followed by the product of all from the middle out to it.
  readonly #front: T[];
  readonly #back: T[];
  readonly #combine: Monoid<T>["combine"];

  /** Starts empty. */
  constructor({ identity, combine }: Monoid<T>) {
    this.#front = [checkStored(identity)];
    this.#back = [identity];
    this.#combine = combine;
  }

  /** The number of items. */
  get size(): number {
    return (this.#front.length >> 1) + (this.#back.length >> 1);
  }

  /** Puts `item` first. */
  pushFront(item: T): void {
    checkArity(arguments.length, 1);
    this.#push(this.#front, item);
  }

  /** Puts `item` last. */
  pushBack(item: T): void {
    checkArity(arguments.length, 1);
    this.#push(this.#back, item);
  }

  /** Takes the first item. Throws if there is none. */
  popFront(): T {
    return this.#pop(this.#front, this.#back);
  }

  /** Takes the last item. Throws if there is none. */
  popBack(): T {
    return this.#pop(this.#back, this.#front);
  }

  /** The product of the items from front to back, or the identity if there are none. */
  allProd(): T {
    const front = this.#front, back = this.#back;
    return checkProduct(this.#combine(front[front.length - 1], back[back.length - 1]));
  }

  #push(stack: T[], item: T): void {
    checkStored(item);
    const inner = stack[stack.length - 1], combine = this.#combine;
    stack.push(item, stack === this.#front ? combine(item, inner) : combine(inner, item));
  }

  #pop(stack: T[], other: T[]): T {
    if (stack.length === 1) {
      if (other.length === 1) refuse("take from the deque", "it is empty");
      const cells = other.splice(1), half = cells.length >> 2 << 1;
      const moved = cells.length - half;
      for (let i = moved - 2; i >= 0; i -= 2) this.#push(stack, cells[i]);
      for (let i = moved; i < cells.length; i += 2) this.#push(other, cells[i]);
    }
    stack.pop();
    return stack.pop()!;
  }
}
