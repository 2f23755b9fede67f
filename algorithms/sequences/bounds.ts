import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import {
  checkOrder,
  checkOrdered,
  checkPresent,
  type Comparator,
  compared,
  compareNaturally,
  type Order,
  type Ordered,
} from "../internal/comparator.ts";

/** The order of an array that is searched for a value like its items. */
type OfItems<T> = Comparator<T> | { by?: undefined; descending?: boolean };

/** The order of an array that is searched for a key. */
type OfKeys<T> = { by: (item: T) => Ordered; descending?: boolean };

/**
 * The first index whose item is not before `value`, or the length if there is none. `sorted` must be
 * in `order`, which is as for `sort`. With `by`, `value` is a key, not an item. O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(lowerBound([1, 3, 3, 7], 3), 1);
 * assert.equal(lowerBound([7, 3, 3, 1], 2, { descending: true }), 3);
 * assert.equal(lowerBound(["a", "bb", "ccc"], 2, { by: (s) => s.length }), 1);
 * ```
 */
export function lowerBound<T>(sorted: ArrayLike<T>, key: Ordered, order: OfKeys<T>): number;
export function lowerBound(sorted: ArrayLike<bigint>, value: number): number;
export function lowerBound<T>(sorted: ArrayLike<T>, value: T, order?: OfItems<T>): number;
export function lowerBound<T>(sorted: ArrayLike<T>, value: T, order?: Order<T>): number {
  checkArity(arguments.length, 3);
  return bound(sorted, value, order, false);
}

/**
 * The first index whose item is after `value`, or the length if there is none. Otherwise it is as
 * `lowerBound`. O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(upperBound([1, 3, 3, 7], 3), 3);
 * ```
 */
export function upperBound<T>(sorted: ArrayLike<T>, key: Ordered, order: OfKeys<T>): number;
export function upperBound(sorted: ArrayLike<bigint>, value: number): number;
export function upperBound<T>(sorted: ArrayLike<T>, value: T, order?: OfItems<T>): number;
export function upperBound<T>(sorted: ArrayLike<T>, value: T, order?: Order<T>): number {
  checkArity(arguments.length, 3);
  return bound(sorted, value, order, true);
}

function bound<T>(
  sorted: ArrayLike<T>,
  value: T,
  order: Order<T> | undefined,
  after: boolean,
): number {
  const n = sorted.length;
  if (typeof n !== "number") refuse("search the items", "they are not in an array");
  if (order !== undefined || typeof value === "object" || n === 0) {
    return boundInOrder(sorted, value, order, after);
  }
  const index = boundByOperator(sorted, n, value, after);
  // `<` is false of what has no order, so a search that it misleads ends on the culprit.
  const item = sorted[index < n ? index : n - 1];
  if (typeof item !== typeof value || !(item <= value || item > value)) {
    compareNaturally(item, value);
  }
  return index;
}

/** A bound among the first `length` items, which are numbers, bigints or strings. Unchecked. */
export function boundByOperator<T>(
  sorted: ArrayLike<T>,
  length: number,
  value: T,
  after: boolean,
): number {
  // The answer is in [from, from + span). No branch depends on the items.
  let from = 0;
  for (let span = length + 1; span > 1;) {
    const half = span >> 1, item = sorted[from + half - 1];
    from += half * (after ? +(item <= value) : +(item < value));
    span -= half;
  }
  return from;
}

function boundInOrder<T>(
  sorted: ArrayLike<T>,
  value: T,
  order: Order<T> | undefined,
  after: boolean,
): number {
  // A sound comparator, the usual case, is spared the call.
  if (typeof order !== "function" || order.length === 1) checkOrder(order);
  const compare = typeof order === "function" ? order : keyComparator(order);
  if (typeof order === "function") checkPresent(value);
  else checkOrdered(value);
  let from = 0;
  for (let span = sorted.length + 1; span > 1;) {
    const half = span >> 1, sign = compared(compare, sorted[from + half - 1], value);
    from += half * (after ? +(sign <= 0) : +(sign < 0));
    span -= half;
  }
  return from;
}

// Compares an item with a key.
function keyComparator<T>(
  { by, descending }: Exclude<Order<T>, Comparator<T>> = {},
): Comparator<T> {
  const sign = descending ? -1 : 1;
  return (item, key) => sign * compareNaturally(by ? by(item) : item, key);
}
