import { type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { comparatorOf, compared, type Order } from "../internal/comparator.ts";
import { cells, int32s } from "../internal/slab.ts";
import { type ColumnOf, isWide, newColumn, type Numeric, toCell } from "../internal/wide.ts";
import { argsort, slabOrder } from "./sort.ts";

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
  const places = order === undefined ? slabOrder(values) : argsort(values, order),
    ranks = new Int32Array(n);
  const numeric = n === 0 || typeof values[0] === "number" || typeof values[0] === "bigint";
  const sorted = (numeric ? newColumn(isWide(values), n) : new Array(n)) as T[];
  const count = renumber(values, order, places, sorted, ranks);
  return { distinct: count < n ? sorted.slice(0, count) : sorted, ranks };
}

/** As `compress` on numbers or bigints, for the kit's own use: short results are cut from the slab. */
export function slabCompress(values: ArrayLike<number>): Compressed {
  const n = values.length, wide = isWide(values), sorted = cells(wide, n), ranks = int32s(n);
  const count = renumber(values, undefined, slabOrder(values), sorted as never, ranks);
  const distinct = count < n ? cells(wide, count) : sorted;
  if (count < n) { for (let i = 0; i < count; i++) distinct[i] = sorted[i]; }
  return { distinct, ranks };
}

// Fills `ranks`, and the start of `sorted` with the distinct values. Returns how many those are.
function renumber<T>(
  values: ArrayLike<T>,
  order: Order<T> | undefined,
  places: Int32Array,
  sorted: T[],
  ranks: Int32Array,
): number {
  const n = values.length, compare = comparatorOf(order);
  const numeric = !Array.isArray(sorted), wide = sorted instanceof BigInt64Array;
  // Gathering first lets the scattered reads overlap.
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
  return count;
}
