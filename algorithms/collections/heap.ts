import { refuse } from "../internal/checks.ts";
import {
  checkPresent,
  type Comparator,
  comparatorOf,
  compared,
  compareNaturally,
  isNatural,
  type Order,
  orderedCopy,
} from "../internal/comparator.ts";
import { withValue } from "./columns.ts";
import { checkCallback, itemsAndOrder } from "./arguments.ts";

/**
 * A heap of any items, whose top is the first in the natural order or in the one given. Ties leave
 * in any order. In the natural order a tuple is copied, and `by` is asked once, when its item is
 * pushed, so a later change to either does no harm. For numbers, `PriorityQueue` is faster.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const pairs = new Heap([[2, 1], [1, 9]]);
 * pairs.push([1, 5]);
 * assert.deepEqual(pairs.pop(), [1, 5]);
 *
 * const words = new Heap(["to", "three", "four"], { by: (word) => word.length, descending: true });
 * assert.deepEqual([words.pop(), words.peek(), words.size], ["three", "four", 2]);
 * ```
 */
export class Heap<T = number> {
  // No node precedes its parent. The children of node i are nodes 2i + 1 and 2i + 2. A node is an
  // item, or if there is a `by`, a `Keyed` one.
  #nodes: unknown[] = [];
  #size = 0;
  readonly #compare: Comparator<unknown>;
  readonly #by: ((item: T) => unknown) | undefined;
  readonly #natural: boolean;

  /** Starts with `items`. O(n). */
  constructor(items?: Iterable<T>, order?: Order<T>);
  /** The same, with the order first. */
  constructor(order: Order<T>, items?: Iterable<T>);
  constructor(first?: Iterable<T> | Order<T>, second?: Iterable<T> | Order<T>) {
    const [items, order] = itemsAndOrder<T, Order<T>>(first, second);
    this.#compare = comparatorOf(order) as Comparator<unknown>;
    this.#natural = isNatural(order);
    if (typeof order === "object" && order.by !== undefined) {
      this.#by = order.by;
      this.#compare = (order.descending ? greatestKey : leastKey) as Comparator<unknown>;
    }
    for (const item of items) this.#append(item);
    for (let i = (this.#size >> 1) - 1; i >= 0; i--) this.#sink(i, this.#nodes[i]);
  }

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  /** Adds `item`. O(log n). */
  push(item: T): void {
    if (arguments.length > 1) checkCallback(arguments);
    const last = this.#size;
    this.#append(item);
    this.#lift(last, 0, this.#nodes[last]);
  }

  /** The first item. It throws if there is none. O(1). */
  peek(): T {
    if (this.#size === 0) refuse("take from the heap", "it is empty");
    return this.#itemOf(this.#nodes[0]);
  }

  /** Removes and returns the first item. It throws if there is none. O(log n). */
  pop(): T {
    const top = this.peek(), last = this.#nodes[--this.#size];
    if (this.#size > 0) this.#sink(0, last);
    return top;
  }

  /** The items as they are now, in no particular order. The loop may change the heap. O(n). */
  [Symbol.iterator](): Iterator<T> {
    return Array.from({ length: this.#size }, (_, i) => this.#itemOf(this.#nodes[i])).values();
  }

  #append(item: T): void {
    this.#nodes = withValue(this.#nodes, this.#size, this.#nodeOf(item));
    this.#size++;
  }

  #nodeOf(item: T): unknown {
    if (this.#natural) return orderedCopy(item);
    const by = this.#by;
    checkPresent(item);
    return by === undefined ? item : { key: orderedCopy(by(item)), item };
  }

  #itemOf(node: unknown): T {
    if (this.#natural) return orderedCopy(node as T);
    return (this.#by === undefined ? node : (node as Keyed).item) as T;
  }

  // The hole sinks all the way to a leaf, at one comparison a level, and the node rises from there.
  #sink(top: number, node: unknown): void {
    const nodes = this.#nodes, compare = this.#compare, last = this.#size - 1;
    let hole = top;
    for (let child; (child = hole << 1 | 1) <= last;) {
      if (child < last) {
        child = child + +(compared(compare, nodes[child + 1 | 0], nodes[child]) < 0) | 0;
      }
      nodes[hole] = nodes[child];
      hole = child;
    }
    this.#lift(hole, top, node);
  }

  #lift(hole: number, top: number, node: unknown): void {
    const nodes = this.#nodes, compare = this.#compare;
    while (hole > top) {
      const parent = hole - 1 >> 1, above = nodes[parent];
      if (compared(compare, node, above) >= 0) break;
      nodes[hole] = above;
      hole = parent;
    }
    nodes[hole] = node;
  }
}

interface Keyed {
  key: unknown;
  item: unknown;
}

function leastKey(a: Keyed, b: Keyed): number {
  return compareNaturally(a.key, b.key);
}

function greatestKey(a: Keyed, b: Keyed): number {
  return compareNaturally(b.key, a.key);
}
