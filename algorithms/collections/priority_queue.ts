import { checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { isNumeric, shown } from "../internal/comparator.ts";
import { cells } from "../internal/slab.ts";
import { type Numeric, toCell, type Widened } from "../internal/wide.ts";
import { copied, greatest, isCell } from "./columns.ts";
import { itemsAndOrder, secondOr } from "./arguments.ts";

/**
 * A heap of items by priority, least first unless it is `descending`. Both are numbers, or bigints
 * of 64 bits: once one priority is a bigint they all are, and so with items. It is the fast heap, as
 * no comparator is called and nothing is allocated per item. Ties leave in any order.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const queue = new PriorityQueue();
 * queue.push(7, 2.5);
 * queue.push(8, 1.5);
 * assert.equal(queue.peekPriority(), 1.5);
 * assert.deepEqual([queue.pop(), queue.pop()], [8, 7]);
 *
 * const largest = new PriorityQueue([5n, 10n ** 18n], { descending: true });
 * assert.equal(largest.pop(), 10n ** 18n);
 * ```
 */
export class PriorityQueue<Item extends Numeric = number, Priority extends Numeric = Item> {
  // A 4-ary min-heap: the children of node i are 4i + 1 to 4i + 4. Unused nodes have the greatest
  // priority, so finding the least child needs no bound check.
  #priorities = cells(false, 8).fill(Infinity);
  #items = cells(false, 8);
  #widePriorities = false;
  #wideItems = false;
  #size = 0;
  readonly #descending: boolean = false;

  /** Starts with `items`, each its own priority. O(n log n). */
  constructor(items?: Iterable<Item>, options?: { descending?: boolean });
  /** The same, with the options first. */
  constructor(options: { descending?: boolean }, items?: Iterable<Item>);
  constructor(first?: object, second?: object) {
    const [items, options] = itemsAndOrder<Widened<Item>, { descending?: boolean }>(first, second);
    if (options !== undefined) {
      checkOptions(options, "descending");
      this.#descending = Boolean(options.descending);
    }
    for (const item of items) this.push(item);
  }

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  /** Adds `item`, which is its own priority unless one is given. Amortised O(log n). */
  push(item: Widened<Item>, priority?: Widened<Priority>): void;
  push(first: unknown, second?: unknown): void {
    if (arguments.length !== 2) second = arguments.length < 2 ? first : secondOr(arguments, first);
    let item = first as number, priority = second as number;
    if (!isCell(this.#wideItems, item) || !isCell(this.#widePriorities, priority)) {
      this.#widenFor(item, priority);
      item = toCell(this.#wideItems, item);
      priority = toCell(this.#widePriorities, priority);
    }
    priority = this.#oriented(priority);
    if (this.#size + 4 > this.#items.length) this.#grow();
    const priorities = this.#priorities, items = this.#items;
    let hole = this.#size++;
    for (let parent; hole > 0 && priorities[parent = hole - 1 >> 2] > priority; hole = parent) {
      priorities[hole] = priorities[parent];
      items[hole] = items[parent];
    }
    priorities[hole] = priority;
    items[hole] = item;
  }

  /** Removes and returns the first item. It throws if there is none. O(log n). */
  pop(): Widened<Item> {
    const top = this.peek(), priorities = this.#priorities, items = this.#items;
    const size = --this.#size, priority = priorities[size], item = items[size];
    let hole = 0;
    // The last node stays until the end. It cannot move up, since it is no less than itself.
    for (let child = 1; child < size; child = (hole << 2) + 1 | 0) {
      // The least of four, with no branch to mispredict and no comparison that waits for another.
      const a = priorities[child], b = priorities[child + 1 | 0];
      const c = priorities[child + 2 | 0], d = priorities[child + 3 | 0];
      const right = +(c < a) & +(c < b) | +(d < a) & +(d < b);
      const least = child + (right << 1 | +(d < c) & right | +(b < a) & ~right) | 0;
      if (priorities[least] >= priority) break;
      priorities[hole] = priorities[least];
      items[hole] = items[least];
      hole = least;
    }
    priorities[hole] = priority;
    items[hole] = item;
    priorities[size] = greatest(this.#widePriorities);
    return top;
  }

  /** The first item. It throws if there is none. O(1). */
  peek(): Widened<Item> {
    if (this.#size === 0) refuseEmpty();
    // An item is often an index, and V8 is slower with one that comes as a double.
    const item = this.#items[0];
    return (!this.#wideItems && (item | 0) === item ? item | 0 : item) as Widened<Item>;
  }

  /** The priority of the first item. It throws if there is none. O(1). */
  peekPriority(): Widened<Priority> {
    if (this.#size === 0) refuseEmpty();
    return this.#oriented(this.#priorities[0]) as Widened<Priority>;
  }

  // A priority as it is stored, or back again. Unlike negation, -1 - x keeps a bigint in 64 bits.
  #oriented(priority: number): number {
    if (!this.#descending) return priority;
    return (this.#widePriorities ? -1n as unknown as number : 0) - priority;
  }

  // Makes a column wide for its first bigint, and throws on what no column takes.
  #widenFor(item: unknown, priority: unknown): void {
    if (!isNumeric(item) || !isNumeric(priority)) refusePush(item, priority);
    if (typeof item === "bigint" && !this.#wideItems) {
      this.#items = this.#widened(this.#items, (item) => toCell(true, item));
      this.#wideItems = true;
    }
    if (typeof priority === "bigint" && !this.#widePriorities) {
      const shift = this.#descending ? 1n : 0n;
      this.#priorities = this.#widened(
        this.#priorities,
        (old) => toCell(true, old) - (shift as never),
      );
      this.#widePriorities = true;
    }
  }

  #widened(column: Float64Array, convert: (value: number) => number): Float64Array {
    const wide = cells(true, column.length).fill(greatest(true));
    for (let i = 0; i < this.#size; i++) wide[i] = convert(column[i]);
    return wide;
  }

  #grow(): void {
    const wide = this.#widePriorities, length = this.#items.length;
    this.#priorities = copied(
      this.#priorities,
      cells(wide, 2 * length).fill(greatest(wide), length),
    );
    this.#items = copied(this.#items, cells(this.#wideItems, 2 * length));
  }
}

function refusePush(item: unknown, priority: unknown): never {
  refuse(
    `push ${shown(item)} with priority ${shown(priority)}`,
    "both must be numbers or bigints; Heap takes other items",
  );
}

function refuseEmpty(): never {
  refuse("take from the queue", "it is empty");
}
