import type { Comparator } from "../internal/comparator.ts";
import { SortedItems, sortedNumbers } from "./sorted_keys.ts";

/**
 * Items in order, repeats included, with rank and k-th item: any numbers but NaN, or any type by a
 * comparator. Items that tie stay in the order of adding. Each operation on one item is O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const bag = new SortedMultiset([5, 1, 5, 9]);
 * assert.equal(bag.count(5), 2);
 * bag.delete(5);
 * assert.equal(bag.popMax(), 9);
 * assert.deepEqual([...bag], [1, 5]);
 * ```
 */
export class SortedMultiset<T = number> extends SortedItems<T> {
  /** Starts with `items`. O(n) for numbers, and O(n log n) by a comparator. */
  constructor(items?: Iterable<T>, compare?: Comparator<T>) {
    super(compare, false);
    if (items === undefined) return;
    if (compare === undefined) this.tree.load(sortedNumbers(items));
    else for (const item of items) this.add(item);
  }

  /** Adds `item`, after any that tie with it. */
  add(item: T): void {
    this.seek(item, true);
    this.insertHere(item, 0);
  }

  /** The number of items that tie with `item`. */
  count(item: T): number {
    return this.rankAfter(item) - this.rank(item);
  }
}
