import type { Order } from "../internal/comparator.ts";
import { checkCallback } from "./arguments.ts";
import { SortedItems } from "./sorted_keys.ts";

/**
 * Distinct items in the natural order or the one given, with rank and k-th item. Each
 * operation on one item is O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const set = new SortedSet([50, 10, 30]);
 * set.add(20);
 * assert.deepEqual([set.floor(29), set.rank(30), set.kth(3)], [20, 2, 50]);
 *
 * const words = new SortedSet(["pear", "fig"]);
 * assert.equal(words.ceiling("g"), "pear");
 * ```
 */
export class SortedSet<T = number> extends SortedItems<T> {
  /** Starts with `items`, at the cost of `sort`. */
  constructor(items?: Iterable<T>, order?: Order<T>) {
    super(items, order, true);
  }

  /** Adds `item` unless one that ties with it is present, and returns whether it did. */
  add(item: T): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    if (this.has(item)) return false;
    this.insertHere(item, 0);
    return true;
  }
}
