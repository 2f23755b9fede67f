import { type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import {
  checkOrder,
  checkOrdered,
  checkPresent,
  type Comparator,
  comparatorOf,
  compared,
  compareNaturally,
  isTuple,
  type Order,
} from "../internal/comparator.ts";
import { indices } from "../internal/indices.ts";
import { int32s, lengthened } from "../internal/slab.ts";
import { orderOfRows } from "./radix.ts";
import { type List, sortValues } from "./sort_values.ts";
import { type Words, wordsOf } from "./words.ts";

// Below this length, setting up a radix sort costs more than comparing does.
const SHORT = 48;

// The longest stretch that a merge sort leaves to insertion.
const RUN = 8;

// Longer tuples mostly differ early, so comparing them beats a radix sort of every place.
const LONGEST_TUPLE = 4;

type ItemOf<Values> = Values extends ArrayLike<infer T> ? T
  : Values extends Iterable<infer T> ? T
  : never;
type Sorted<Values> = Values extends string ? string
  : Values extends ArrayLike<unknown> ? Values
  : ItemOf<Values>[];

/**
 * Sorts an array or a typed array in place, stably, and returns it. A string gives a new string, and
 * another iterable a new array. O(n log n), and with no comparator called where the keys are
 * numbers, 64-bit bigints, or tuples of up to four of them. NaN and `undefined` throw.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(sort([10, 9, -1.5, 100]), [-1.5, 9, 10, 100]);
 * assert.deepEqual(sort([[2, 1], [10, 0], [2, 0]]), [[2, 0], [2, 1], [10, 0]]);
 * assert.deepEqual(sort([1n, 3n, 2n], { descending: true }), [3n, 2n, 1n]);
 * assert.deepEqual(sort(["ccc", "a", "bb"], { by: (s) => s.length }), ["a", "bb", "ccc"]);
 * ```
 */
export function sort<Values extends Items<unknown>>(
  values: Values,
  ...order: Optional<Order<ItemOf<Values>> | undefined>
): Sorted<Values>;
export function sort(
  values: Items<unknown>,
  ...rest: Optional<Order<unknown> | undefined>
): unknown {
  const order = optional(values, rest);
  if (typeof values === "string") return sort([...values], order).join("");
  const list = arrayLike(values) as List;
  checkOrder(order);
  if (typeof order !== "function" && !order?.by && sortValues(list)) {
    if (order?.descending) Array.prototype.reverse.call(list);
  } else {
    const places = argsort(list, order), items = Array.from(list);
    for (let i = 0; i < places.length; i++) list[i] = items[places[i]];
  }
  return list;
}

/**
 * The indices of `items` in the order that `sort` would put them, at the same cost. Ties keep their
 * order, also when descending.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...argsort([30, 10, 30, 20])], [1, 3, 0, 2]);
 * assert.deepEqual([...argsort([30, 10, 30, 20], { descending: true })], [0, 2, 3, 1]);
 * ```
 */
export function argsort<T>(items: Items<T>, ...order: Optional<Order<T> | undefined>): Int32Array;
export function argsort<T>(items: Items<T>, ...rest: Optional<Order<T> | undefined>): Int32Array {
  const order = optional(items, rest), list = arrayLike(items);
  checkOrder(order);
  if (typeof order === "function") return orderByComparing(list, order, checkPresent);
  const keys: ArrayLike<unknown> = order?.by ? keysOf(list, order.by) : list;
  const descending = order?.descending ?? false, columns = keys.length >= SHORT && columnsOf(keys);
  if (columns) return orderOfRows(columns, descending);
  const compare = descending ? comparatorOf({ descending }) : compareNaturally;
  return orderByComparing(keys, compare, checkOrdered);
}

/** As `argsort` in the natural order, for the kit's own use: a short result is cut from the slab. */
export function slabOrder(keys: ArrayLike<unknown>): Int32Array {
  const n = keys.length;
  if (n >= SHORT) return argsort(keys);
  return orderByComparing(keys, compareNaturally, checkOrdered, indices(n, int32s(n)));
}

function keysOf<T, Key>(items: ArrayLike<T>, keyOf: (item: T) => Key): Key[] {
  const keys = new Array<Key>(items.length);
  for (let i = 0; i < keys.length; i++) keys[i] = keyOf(checkPresent(items[i]));
  return keys;
}

// The words of each place of the keys, if a radix sort can order them.
function columnsOf(keys: ArrayLike<unknown>): Words[] | undefined {
  const first = keys[0], columns = [];
  if (!isTuple(first)) columns.push(wordsOf(keys));
  else if (first.length > 0 && first.length <= LONGEST_TUPLE) {
    const tuples = keys as ArrayLike<unknown[]>, { length } = first;
    for (let i = 0; i < keys.length; i++) {
      if (!isTuple(keys[i]) || tuples[i].length !== length) return undefined;
    }
    for (let j = 0; j < length; j++) columns.push(wordsOf(keysOf(tuples, (tuple) => tuple[j])));
  } else return undefined;
  return columns.includes(undefined) ? undefined : columns as Words[];
}

function orderByComparing<T>(
  items: ArrayLike<T>,
  compare: Comparator<T>,
  check: (item: T) => unknown,
  order = indices(items.length),
): Int32Array {
  const n = items.length;
  for (let i = 0; i < n; i++) check(items[i]);
  return mergeSort(order, n > RUN ? lengthened(order, n) : order, 0, n, items, compare);
}

// Sorts [l, r) of `to`. `from` holds the same there, and is used up. `Array.sort` takes twice as long,
// since it cannot inline the comparator.
function mergeSort<T>(
  to: Int32Array,
  from: Int32Array,
  l: number,
  r: number,
  items: ArrayLike<T>,
  compare: Comparator<T>,
): Int32Array {
  if (r - l <= RUN) {
    for (let i = l + 1; i < r; i++) {
      const index = to[i];
      let j = i;
      for (; j > l && compared(compare, items[index], items[to[j - 1]]) < 0; j--) to[j] = to[j - 1];
      to[j] = index;
    }
    return to;
  }
  const middle = l + r >>> 1;
  mergeSort(from, to, l, middle, items, compare);
  mergeSort(from, to, middle, r, items, compare);
  for (let i = l, j = middle, k = l; k < r; k++) {
    const right = i === middle || j < r && compared(compare, items[from[j]], items[from[i]]) < 0;
    to[k] = right ? from[j++] : from[i++];
  }
  return to;
}
