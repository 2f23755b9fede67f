import { checkNumber, refuse } from "../internal/checks.ts";
import { withValue } from "./columns.ts";
import { checkCallback, refuseExtra, secondOr } from "./arguments.ts";
import { HashMap } from "./hash_map.ts";
import type { AnyKey } from "./hashed_keys.ts";

/**
 * A `HashMap` of counts, exact up to 2^53 - 1 in size. A key is present just while its count is not
 * 0, so `size` is the number of distinct items.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const letters = new Counter("banana");
 * letters.add("b", -1);
 * assert.deepEqual([letters.get("a"), letters.get("b"), letters.size], [3, 0, 2]);
 * ```
 */
export class Counter<K = AnyKey> extends HashMap<K, number> {
  /** Starts by counting `items`. O(n). */
  constructor(items?: Iterable<K>) {
    super();
    if (items !== undefined) { for (const item of items) this.add(item); }
  }

  /** The count of `key`, which is 0 if it is absent. */
  override get(key: K): number {
    if (arguments.length > 1) checkCallback(arguments);
    return super.get(key) ?? 0;
  }

  /** Gives `key` the count `count`. */
  override set(key: K, count: number): void {
    if (arguments.length > 2) refuseExtra(arguments);
    if (checkCount(count) === 0) this.delete(key);
    else super.set(key, count);
  }

  /** Adds `count`, which is 1 unless given and may be negative, and returns the new count. */
  add(key: K, count?: number): number {
    if (arguments.length !== 2) count = arguments.length < 2 ? 1 : secondOr(arguments, 1);
    const change = checkCount(count!), i = this.index.add(key), cells = this.cells;
    const total = i < cells.length ? checkCount(cells[i] + change) : change;
    this.cells = withValue(cells, i, total);
    if (total === 0) this.deleteAt(i);
    return total;
  }
}

function checkCount(count: number): number {
  if (typeof count === "bigint" || Math.abs(checkNumber(count)) > Number.MAX_SAFE_INTEGER) {
    refuse(`count to ${count}`, "counts are numbers up to 2^53 - 1; use new DefaultMap(() => 0n)");
  }
  return count;
}
