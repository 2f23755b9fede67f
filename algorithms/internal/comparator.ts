// The one way in which everything ordered is told its order, and the checks that go with it.

import { refuse } from "./checks.ts";

/** Negative if `a` comes before `b`, positive if after, and zero for a tie, as for `Array.sort`. */
export type Comparator<T> = (a: T, b: T) => number | bigint;

/**
 * What has a natural order: numbers, bigints and fractions by value, strings as `<` has them,
 * `false` before `true`, and tuples by their first difference, or else the shorter first.
 */
export type Ordered = number | bigint | Ratio | string | boolean | ArrayLike<Ordered>;

/** A `Fraction`, known by its shape so that a bundle which makes none leaves the class out. */
export interface Ratio {
  readonly numerator: bigint;
  readonly denominator: bigint;
  compare(other: never): number;
}

/**
 * A comparator, or else the natural order: of what `by` gives for each item if there is a `by`, and
 * reversed if `descending`.
 */
export type Order<T> = Comparator<T> | { by?: (item: T) => Ordered; descending?: boolean };

/** Throws unless `order` is absent or an `Order`. */
export function checkOrder<T>(order: Order<T> | undefined): void {
  if (order === undefined) return;
  if (typeof order === "function") {
    if (order.length === 1) refuseOrder("a comparator takes two items; for a key, pass { by }");
    return;
  }
  if (typeof order !== "object" || order === null || Symbol.iterator in order) {
    refuseOrder(`${shown(order)} is neither a comparator nor { by, descending }`);
  }
  for (const name in order) {
    if (name !== "by" && name !== "descending") refuseOrder(`"${name}" is not by or descending`);
  }
  const { by, descending = false } = order;
  if (by !== undefined && typeof by !== "function") refuseOrder("by is not a function");
  if (typeof descending !== "boolean") refuseOrder("descending is not true or false");
}

/** `order` as a comparator, to be called through `compared`. It checks `order`. */
export function comparatorOf<T>(order: Order<T> | undefined): Comparator<T> {
  checkOrder(order);
  if (typeof order === "function") return order;
  const by = order?.by;
  if (by === undefined) return order?.descending ? compareBackwards : compareNaturally;
  return order?.descending
    ? (a, b) => compareNaturally(by(b), by(a))
    : (a, b) => compareNaturally(by(a), by(b));
}

/** Whether `order` is the natural order of the items themselves, in either direction. */
export function isNatural<T>(order: Order<T> | undefined): boolean {
  return typeof order !== "function" && order?.by === undefined;
}

/** What `compare` says of `a` and `b`, as a number that is not NaN. It throws if that is no order. */
export function compared<T>(compare: Comparator<T>, a: T, b: T): number {
  const sign = compare(a, b);
  return typeof sign === "number" && sign === sign ? sign : unusualSign(compare, a, b, sign);
}

function unusualSign<T>(compare: Comparator<T>, a: T, b: T, sign: unknown): number {
  if (typeof sign === "bigint") return sign < 0n ? -1 : +(sign > 0n);
  if (typeof sign !== "number") {
    const kind = typeof sign === "boolean" ? "a boolean" : shown(sign);
    refuseOrder(`the comparator returned ${kind}; it must return a number, as a - b does`);
  }
  // Infinity - Infinity is NaN, and a tie. Such an item gives NaN against itself too, so if either
  // does not, the NaN has another source.
  if (
    isMissing(a) || isMissing(b) || !Number.isNaN(compare(a, a)) || !Number.isNaN(compare(b, b))
  ) {
    refuseOrder(`the comparator returned NaN for ${shown(a)} and ${shown(b)}`);
  }
  return 0;
}

/** -1, 0 or 1 as `a` is before, level with or after `b` in the natural order. It throws if neither. */
export function compareNaturally(a: unknown, b: unknown): number {
  if (typeof a === "number" && typeof b === "number") {
    return a < b ? -1 : a > b ? 1 : a === b ? 0 : refusePair(a, b);
  }
  if (typeof a === "bigint" && typeof b === "bigint") return a < b ? -1 : +(a > b);
  if (typeof a === "string" && typeof b === "string") return a < b ? -1 : +(a !== b);
  return isTuple(a) && isTuple(b) ? compareTuples(a, b) : compareMixed(a, b);
}

function compareBackwards(a: unknown, b: unknown): number {
  return compareNaturally(b, a);
}

function compareTuples(a: ArrayLike<unknown>, b: ArrayLike<unknown>): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const x = a[i], y = b[i];
    if (typeof x === "number" && typeof y === "number") {
      if (x < y) return -1;
      if (x > y) return 1;
      if (x === y) continue;
    }
    const sign = compareNaturally(x, y);
    if (sign !== 0) return sign;
  }
  return Math.sign(a.length - b.length);
}

function compareMixed(a: unknown, b: unknown): number {
  if (typeof a === "boolean" && typeof b === "boolean") return +a - +b;
  if (isRatio(a) && (isRatio(b) || isNumeric(b))) return a.compare(b as never);
  if (isRatio(b) && isNumeric(a)) return 0 - b.compare(a as never);
  return isNumeric(a) && isNumeric(b) ? a < b ? -1 : +(a > b) : refusePair(a, b);
}

/** Returns `value`, or throws unless it has a natural order. */
export function checkOrdered<T>(value: T): T {
  if (isTuple(value)) { for (let i = 0; i < value.length; i++) checkOrdered(value[i]); }
  else if (!isScalar(value)) {
    refuse(`order ${shown(value)}`, isMissing(value) ? NO_PLACE : NO_NATURAL_ORDER);
  }
  return value;
}

/** `value`, with each tuple in it copied. It throws unless `value` has a natural order. */
export function orderedCopy<T>(value: T): T {
  if (typeof value !== "object" || !isTuple(value)) return checkOrdered(value);
  const copy = (value as unknown[]).slice();
  for (let i = 0; i < copy.length; i++) {
    const part = copy[i];
    if (typeof part !== "number" || part !== part) copy[i] = orderedCopy(part);
  }
  return copy as T;
}

/** Returns `item`, or throws if it is `undefined` or NaN, which no comparator can place. */
export function checkPresent<T>(item: T): T {
  if (isMissing(item)) refuse(`order ${item}`, NO_PLACE);
  return item;
}

/** Whether `value` is an array or a typed array. */
export function isTuple(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** `value` as an error message shows it. */
export function shown(value: unknown): string {
  if (isTuple(value)) {
    return value.length > 8 ? "an array" : `[${Array.from(value, shown).join(", ")}]`;
  }
  if (typeof value === "object" && value !== null && !isRatio(value)) return "an object";
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "bigint" ? `${value}n` : String(value);
}

const NO_PLACE = "it has no place in any order";
const NO_NATURAL_ORDER = "it has no natural order; pass a comparator or { by }";

/** Whether `value` is a bigint, or a number other than NaN. */
export function isNumeric(value: unknown): value is number | bigint {
  return typeof value === "number" ? value === value : typeof value === "bigint";
}

/** Whether `value` is a `Fraction`. */
export function isRatio(value: unknown): value is Ratio {
  return typeof (value as Ratio)?.denominator === "bigint" && "compare" in (value as Ratio);
}

function isScalar(value: unknown): boolean {
  return isNumeric(value) || typeof value === "string" || typeof value === "boolean" ||
    isRatio(value);
}

function isMissing(value: unknown): boolean {
  return value === undefined || value !== value;
}

function refusePair(a: unknown, b: unknown): never {
  checkOrdered(a);
  checkOrdered(b);
  refuse(`order ${shown(a)} with ${shown(b)}`, "they are of different types");
}

function refuseOrder(cause: string): never {
  refuse("order the items", cause);
}
