import { refuse } from "../checks.ts";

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
  // A 4-ary heap. Node i has its priority at 2i and its item at 2i + 1, and its children are nodes
  // 4i + 1 to 4i + 4. Unused nodes have infinite priority, so the least child needs no bound check.
  #nodes = new Float64Array(64).fill(Infinity);
  #size = 0;

  /** The number of items. */
  get size(): number {
    return this.#size;
  }

  /** Adds `item`, which is its own priority unless one is given. Amortised O(log n). */
  push(item: number, priority: number = item): void {
    if (typeof item !== "number" || !(priority <= Infinity)) refusePush(item, priority);
    if (2 * this.#size + 10 > this.#nodes.length) this.#grow();
    this.#lift(this.#size++, item, priority);
  }

  /** Removes and returns the item of least priority. It throws if there is none. O(log n). */
  pop(): number {
    const top = this.peek(), nodes = this.#nodes, size = --this.#size, end = 2 * size;
    const priority = nodes[end], item = nodes[end + 1];
    nodes[end] = Infinity;
    if (size === 0) return top;
    // The hole sinks to a leaf without a branch on the data. The last item then rises from there.
    let hole = 0;
    for (let child = 2; child < end; child = 4 * hole + 2) {
      const left = child + (+(nodes[child + 2] < nodes[child]) << 1);
      const right = child + 4 + (+(nodes[child + 6] < nodes[child + 4]) << 1);
      const least = left + (right - left & -+(nodes[right] < nodes[left]));
      nodes[hole] = nodes[least];
      nodes[hole + 1] = nodes[least + 1];
      hole = least;
    }
    this.#lift(hole >> 1, item, priority);
    return top;
  }

  /** The item of least priority. It throws if there is none. O(1). */
  peek(): number {
    if (this.#size === 0) refuseEmpty();
    // An item is often an index, and V8 is slower with one that comes as a double.
    const item = this.#nodes[1];
    return (item | 0) === item ? item | 0 : item;
  }

  /** The least priority. It throws if there is no item. O(1). */
  peekPriority(): number {
    if (this.#size === 0) refuseEmpty();
    return this.#nodes[0];
  }

  #lift(hole: number, item: number, priority: number): void {
    const nodes = this.#nodes;
    while (hole > 0) {
      const parent = hole - 1 >> 2, above = nodes[2 * parent];
      if (above <= priority) break;
      nodes[2 * hole] = above;
      nodes[2 * hole + 1] = nodes[2 * parent + 1];
      hole = parent;
    }
    nodes[2 * hole] = priority;
    nodes[2 * hole + 1] = item;
  }

  #grow(): void {
    const nodes = new Float64Array(2 * this.#nodes.length).fill(Infinity, this.#nodes.length);
    nodes.set(this.#nodes);
    this.#nodes = nodes;
  }
}

function refusePush(item: number, priority: number): never {
  refuse(`push ${item} with priority ${priority}`, "both must be numbers; Heap takes other items");
}

function refuseEmpty(): never {
  refuse("take from the queue", "it is empty");
}
