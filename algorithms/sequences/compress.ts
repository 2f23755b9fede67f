import { type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { comparatorOf, compared, type Order } from "../internal/comparator.ts";
import { type ColumnOf, isWide, newColumn, type Numeric, toCell } from "../internal/wide.ts";
import { argsort } from "./sort.ts";

/** Values renumbered from 0: the value at `i` is, or ties with, `distinct[ranks[i]]`. */
export interface Compressed<T = number> {
  /** The distinct values, in order. Numbers and bigints come in a typed array. */
  distinct: [T] extends [Numeric] ? ColumnOf<T> : T[];
  /** For each value, the number of distinct values before it. */
  ranks: Int32Array;
}

/**
 * Coordinate compression, of whatever `sort` takes and at its cost. Bigints must fit in 64 bits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { distinct, ranks } = compress([1e9, -5, 1e9, 70]);
 * assert.deepEqual([...distinct], [-5, 70, 1e9]);
 * assert.deepEqual([...ranks], [2, 0, 2, 1]);
 * assert.deepEqual(compress(["b", "a", "b"], { descending: true }).distinct, ["b", "a"]);
 * ```
 */
export function compress<T>(
  items: Items<T>,
  ...order: Optional<Order<T> | undefined>
): Compressed<T>;
export function compress<T>(items: Items<T>, ...rest: Optional<Order<T> | undefined>): unknown {
  const order = optional(items, rest), values = arrayLike(items), n = values.length;
  const places = argsort(values, order), ranks = new Int32Array(n), compare = comparatorOf(order);
  const numeric = n === 0 || typeof values[0] === "number" || typeof values[0] === "bigint";
  const wide = numeric && isWide(values);
  // Gathering first lets the scattered reads overlap.
  const sorted = (numeric ? newColumn(wide, n) : new Array(n)) as T[];
  for (let i = 0; i < n; i++) {
    const value = values[places[i]];
    sorted[i] = numeric ? toCell(wide, value as Numeric) as T : value;
  }
  let count = 0;
  for (let i = 0; i < n; i++) {
    const fresh = count === 0 ||
      (numeric && !order
        ? sorted[i] > sorted[count - 1]
        : compared(compare, sorted[count - 1], sorted[i]) !== 0);
    if (fresh) sorted[count++] = sorted[i];
    ranks[places[i]] = count - 1;
  }
  return { distinct: count < n ? sorted.slice(0, count) : sorted, ranks };
}
