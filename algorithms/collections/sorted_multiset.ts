import type { Order } from "../internal/comparator.ts";
import { checkCallback } from "./arguments.ts";
import { SortedItems } from "./sorted_keys.ts";

/**
 * Items in the natural order or the one given, repeats included, with rank and k-th item. Items
 * that tie stay in the order of adding. Each operation on one item is O(log n).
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
  /** Starts with `items`, at the cost of `sort`. */
  constructor(items?: Iterable<T>, order?: Order<T>) {
    super(items, order, false);
  }

  /** Adds `item`, after any that tie with it. */
  add(item: T): void {
    if (arguments.length > 1) checkCallback(arguments);
    this.seek(item, true);
    this.insertHere(item, 0);
  }

  /** The number of items that tie with `item`. */
  count(item: T): number {
    return this.rankAfter(item) - this.rank(item);
  }
}
