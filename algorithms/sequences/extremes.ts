import { isFromMap } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkNumber, refuse } from "../internal/checks.ts";
import {
  checkOrdered,
  checkPresent,
  comparatorOf,
  compared,
  compareNaturally,
  isTuple,
  type Order,
  type Ordered,
} from "../internal/comparator.ts";
import type { Numeric, Widened } from "../internal/wide.ts";

type Extreme<T> = [T] extends [Numeric] ? Widened<T> : [T] extends [string] ? string : T;

/**
 * The least of two or more values, or of the items of one iterable, however many. The order is as for
 * `sort`, and the first of a tie is taken. If there is no item it is Infinity, for bigints too, or
 * `undefined` if an order was given. An integer that was set against a bigint is given as one.
 * NaN and `undefined` throw. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(min([3, 1, 4]), 1);
 * assert.equal(min(5n, 3n), 3n);
 * assert.equal(min(["ccc", "a", "bb"], { by: (s) => s.length }), "a");
 * ```
 */
export function min(...values: number[]): number;
export function min(...values: Numeric[]): bigint;
export function min<T>(items: Items<T>, order: Order<T>): T | undefined;
export function min<T extends Ordered>(a: T, b: T, ...more: T[]): Extreme<T>;
export function min<T extends Ordered>(items: Items<T>): Extreme<T>;
export function min(items: Items<number>): number;
export function min(a?: unknown, b?: unknown, c?: unknown): unknown {
  if (arguments.length === 2 && alike(a, b)) return lesser(a as number, b as number);
  if (arguments.length === 3 && alike(a, b) && alike(b, c)) {
    return lesser(lesser(a as number, b as number), c as number);
  }
  return extreme(-1, ...arguments);
}

/**
 * The greatest of two or more values, or of the items of one iterable, however many. The order is as for
 * `sort`, and the first of a tie is taken. If there is no item it is -Infinity, for bigints too, or
 * `undefined` if an order was given. An integer that was set against a bigint is given as one.
 * NaN and `undefined` throw. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(max([3, 1, 4]), 4);
 * assert.equal(max(-5n, 0), 0n);
 * assert.deepEqual(max([[2, 9], [10, 0]]), [10, 0]);
 * ```
 */
export function max(...values: number[]): number;
export function max(...values: Numeric[]): bigint;
export function max<T>(items: Items<T>, order: Order<T>): T | undefined;
export function max<T extends Ordered>(a: T, b: T, ...more: T[]): Extreme<T>;
export function max<T extends Ordered>(items: Items<T>): Extreme<T>;
export function max(items: Items<number>): number;
export function max(a?: unknown, b?: unknown, c?: unknown): unknown {
  if (arguments.length === 2 && alike(a, b)) return greater(a as number, b as number);
  if (arguments.length === 3 && alike(a, b) && alike(b, c)) {
    return greater(greater(a as number, b as number), c as number);
  }
  return extreme(1, ...arguments);
}

type Row<T> = { readonly length: number; [i: number]: T };

/**
 * Lowers `row[i]` to `value` if that is less, and returns whether it was. Both are numbers or
 * bigints. An index outside the row, NaN, and a value that a typed array would cut all throw. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const costs = [4, Infinity];
 * assert.deepEqual([chmin(costs, 0, 7), chmin(costs, 1, 7)], [false, true]);
 * assert.deepEqual(costs, [4, 7]);
 * ```
 */
export function chmin<T extends Numeric>(row: Row<T>, i: number, value: NoInfer<T>): boolean {
  const old = cellOf(row, i, arguments.length);
  return !(alike(old, value) && old <= value) && improve(-1, row, i, value);
}

/**
 * Raises `row[i]` to `value` if that is greater, and returns whether it was. Both are numbers or
 * bigints. An index outside the row, NaN, and a value that a typed array would cut all throw. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const best = [0n, 9n];
 * assert.deepEqual([chmax(best, 0, 7n), chmax(best, 1, 7n)], [true, false]);
 * assert.deepEqual(best, [7n, 9n]);
 * ```
 */
export function chmax<T extends Numeric>(row: Row<T>, i: number, value: NoInfer<T>): boolean {
  const old = cellOf(row, i, arguments.length);
  return !(alike(old, value) && old >= value) && improve(1, row, i, value);
}

function cellOf<T>(row: Row<T>, i: number, given: number): T {
  if (given !== 3) refuse(`use ${given} arguments`, "give a row, an index and a value");
  checkIndex(i, row.length);
  return row[i];
}

// Stores `value` if it is on the side `sign` of `row[i]`.
function improve<T>(sign: number, row: Row<T>, i: number, value: T): boolean {
  const old = row[i];
  if (compareNaturally(value, old) !== sign) return false;
  row[i] = value;
  if (row[i] === value) return true;
  row[i] = old;
  refuse(`store ${value}`, "the array cannot hold it");
}

// Two or three numbers, or bigints, are the inner loop of a dynamic programme. These three are small
// enough to inline there, and the rest is then dead code.
function alike(a: unknown, b: unknown): boolean {
  return typeof a === "number"
    ? typeof b === "number"
    : typeof a === "bigint" && typeof b === "bigint";
}

function lesser(a: number, b: number): number {
  return typeof a === "number" ? checkNumber(Math.min(a, b)) : b < a ? b : a;
}

function greater(a: number, b: number): number {
  return typeof a === "number" ? checkNumber(Math.max(a, b)) : b > a ? b : a;
}

// Works out what the arguments of `min` (sign -1) or `max` (sign 1) mean.
function extreme(sign: number, ...given: unknown[]): unknown {
  const first = given[0], second = given[1], count = given.length;
  if (typeof first !== "number" && typeof first !== "bigint") {
    const items = first as Items<unknown>;
    if (count === 1 || count === 3 && isFromMap(first, given.slice(1))) {
      return naturalExtreme(sign, arrayLike(items));
    }
    if (
      count === 2 &&
      (typeof second === "function" || typeof second === "object" && !isTuple(second))
    ) {
      return extremeInOrder(sign, arrayLike(items), second as Order<unknown>);
    }
  }
  // `reduce` adds an index and the array to its two values.
  if (count === 4 && isFromMap(second, given.slice(2))) given.length = 2;
  return naturalExtreme(sign, given);
}

function naturalExtreme(sign: number, values: ArrayLike<unknown>): unknown {
  const n = values.length;
  if (n === 0) return -sign * Infinity;
  if (typeof values[0] === "number") {
    const found = (sign > 0 ? greatestNumber : leastNumber)(values as ArrayLike<number>);
    if (found === found) return found;
  }
  let best = 0, mixed = false;
  checkOrdered(values[0]);
  for (let i = 1; i < n; i++) {
    const value = values[i] as number, top = values[best] as number;
    if (alike(value, top) && (sign > 0 ? value <= top : value >= top)) continue;
    mixed ||= typeof value !== typeof top;
    if (sign * compareNaturally(value, top) > 0) best = i;
  }
  const value = values[best];
  return mixed && Number.isSafeInteger(value) ? BigInt(value as number) : value;
}

// These two give NaN unless all are numbers. One loop that asked for the sign would be a third slower.
function leastNumber(values: ArrayLike<number>): number {
  let least = values[0];
  for (let i = 0, n = values.length; i < n; i++) {
    const value = values[i];
    if (typeof value !== "number" || !(value >= least) && (least = value) !== value) return NaN;
  }
  return least;
}

function greatestNumber(values: ArrayLike<number>): number {
  let most = values[0];
  for (let i = 0, n = values.length; i < n; i++) {
    const value = values[i];
    if (typeof value !== "number" || !(value <= most) && (most = value) !== value) return NaN;
  }
  return most;
}

function extremeInOrder<T>(sign: number, items: ArrayLike<T>, order: Order<T>): T | undefined {
  const compare = comparatorOf(order);
  let best: T | undefined;
  for (let i = 0; i < items.length; i++) {
    const item = checkPresent(items[i]);
    // The first is set against itself, so that a lone item is checked too.
    if (sign * compared(compare, item, i === 0 ? best = item : best!) > 0) best = item;
  }
  return best;
}
