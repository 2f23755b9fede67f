import { refuse } from "../internal/checks.ts";

/**
 * A min-heap of numbers, each with a numeric priority. It is the fast heap: no comparator is called
 * and nothing is allocated per item. For a max-heap, negate the priorities. Ties leave in any order.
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
 * ```
 */
export class PriorityQueue {
  // A 4-ary heap: the children of node i are 4i + 1 to 4i + 4. Unused nodes have infinite priority,
  // so finding the least child needs no bound check.
  #priorities = new Float64Array(8).fill(Infinity);
  #items = new Float64Array(8);
  #size = 0;

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  /** Adds `item`, which is its own priority unless one is given. Amortised O(log n). */
  push(item: number, priority: number = item): void {
    if (typeof item !== "number" || !(priority <= Infinity)) refusePush(item, priority);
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

  /** Removes and returns the item of least priority. It throws if there is none. O(log n). */
  pop(): number {
    const top = this.peek(), priorities = this.#priorities, items = this.#items;
    const size = --this.#size, priority = priorities[size], item = items[size];
    let hole = 0;
    // The last node stays until the end. It cannot move up, since it is no less than itself.
    for (let child = 1; child < size; child = (hole << 2) + 1 | 0) {
      // The least of four, without a branch that would be mispredicted.
      const left = child + +(priorities[child + 1 | 0] < priorities[child]) | 0;
      const right = child + 2 + +(priorities[child + 3 | 0] < priorities[child + 2 | 0]) | 0;
      const least = left + (right - left & 0 - +(priorities[right] < priorities[left])) | 0;
      if (priorities[least] >= priority) break;
      priorities[hole] = priorities[least];
      items[hole] = items[least];
      hole = least;
    }
    priorities[hole] = priority;
    items[hole] = item;
    priorities[size] = Infinity;
    return top;
  }

  /** The item of least priority. It throws if there is none. O(1). */
  peek(): number {
    if (this.#size === 0) refuseEmpty();
    // An item is often an index, and V8 is slower with one that comes as a double.
    const item = this.#items[0];
    return (item | 0) === item ? item | 0 : item;
  }

  /** The least priority. It throws if there is no item. O(1). */
  peekPriority(): number {
    if (this.#size === 0) refuseEmpty();
    return this.#priorities[0];
  }

  #grow(): void {
    const priorities = this.#priorities, items = this.#items, length = 2 * items.length;
    (this.#priorities = new Float64Array(length).fill(Infinity, items.length)).set(priorities);
    (this.#items = new Float64Array(length)).set(items);
  }
}

function refusePush(item: number, priority: number): never {
  refuse(`push ${item} with priority ${priority}`, "both must be numbers; Heap takes other items");
}

function refuseEmpty(): never {
  refuse("take from the queue", "it is empty");
}
