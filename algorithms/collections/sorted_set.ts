import type { Comparator } from "../internal/comparator.ts";
import { SortedItems, sortedNumbers } from "./sorted_keys.ts";

/**
 * Distinct items in order, with rank and k-th item: any numbers but NaN, or any type by a
 * comparator. Each operation on one item is O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const set = new SortedSet([50, 10, 30]);
 * set.add(20);
 * assert.deepEqual([set.floor(29), set.rank(30), set.kth(3)], [20, 2, 50]);
 *
 * const words = new SortedSet(["pear", "fig"], (a, b) => a < b ? -1 : a > b ? 1 : 0);
 * assert.equal(words.ceiling("g"), "pear");
 * ```
 */
export class SortedSet<T = number> extends SortedItems<T> {
  /** Starts with `items`. O(n) for numbers, and O(n log n) by a comparator. */
  constructor(items?: Iterable<T>, compare?: Comparator<T>) {
    super(compare, false);
    if (items === undefined) return;
    if (compare === undefined) this.tree.load(dropRepeats(sortedNumbers(items)));
    else for (const item of items) this.add(item);
  }

  /** Adds `item` unless one that ties with it is present, and returns whether it did. */
  add(item: T): boolean {
    if (this.has(item)) return false;
    this.insertHere(item, 0);
    return true;
  }
}

function dropRepeats(sorted: Float64Array): Float64Array {
  return sorted.filter((value, i) => i === 0 || value !== sorted[i - 1]);
}
