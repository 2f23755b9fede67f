import { refuse } from "../internal/checks.ts";
import { toBigint } from "../internal/integers.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { crossOf, DIGITS, dotOf, gap, squaresApart, turnOf } from "./exact.ts";
import { checkOperands, type Point } from "./point.ts";

const ORIGIN = [0, 0];

/**
 * 1 if going from `a` to `b` to `c` turns left, -1 if right, and 0 if they are on a line. Exact. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(orientation([0, 0], [1e9, 1e9 - 1], [1e9 - 1, 1e9 - 2]), -1);
 * ```
 */
export function orientation(a: Point, b: Point, c: Point): number {
  checkOperands(arguments.length, 3, a, b, c);
  return turnOf(a, b, c);
}

/**
 * The cross product of two vectors. With a bigint in either it is a bigint; else it throws if it is
 * past 2^53 - 1 in size. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(crossProduct([2, 0], [1, 3]), 6);
 * assert.equal(crossProduct([10n ** 18n, 0n], [1n, 3n]), 3n * 10n ** 18n);
 * ```
 */
export function crossProduct<T extends Numeric>(a: Point<T>, b: Point<T>): Widened<T> {
  checkOperands(arguments.length, 2, a, b);
  if (!hasBigint(a, b)) return unrounded(crossOf(ORIGIN, a, ORIGIN, b, DIGITS)) as Widened<T>;
  return toBigint(a[0]) * toBigint(b[1]) - toBigint(a[1]) * toBigint(b[0]) as Widened<T>;
}

/**
 * The dot product of two vectors, with the types and the limit of `crossProduct`. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(dotProduct([2, 1], [1, 3]), 5);
 * ```
 */
export function dotProduct<T extends Numeric>(a: Point<T>, b: Point<T>): Widened<T> {
  checkOperands(arguments.length, 2, a, b);
  return crossProduct(a, [-b[1] as T, b[0]]);
}

/**
 * The square of the distance, with the types and the limit of `crossProduct`. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(squaredDistance([1, 1], [4, 5]), 25);
 * ```
 */
export function squaredDistance<T extends Numeric>(a: Point<T>, b: Point<T>): Widened<T> {
  checkOperands(arguments.length, 2, a, b);
  if (!hasBigint(a, b)) return unrounded(dotOf(a, b, a, b)) as Widened<T>;
  const x = toBigint(b[0]) - toBigint(a[0]), y = toBigint(b[1]) - toBigint(a[1]);
  return x * x + y * y as Widened<T>;
}

/**
 * The distance between two points, as a real. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(pointDistance([1, 1], [4, 5]), 5);
 * ```
 */
export function pointDistance(a: Point, b: Point): number {
  checkOperands(arguments.length, 2, a, b);
  const x = gap(a[0], b[0]), y = gap(a[1], b[1]), square = x * x + y * y;
  // `Math.hypot` is slow, but its squares neither overflow nor underflow.
  return square > 1e-290 && square < Infinity ? Math.sqrt(square) : x || y ? Math.hypot(x, y) : 0;
}

/**
 * -1, 0 or 1 as `a` is nearer to `b` than `c` is to `d`, as near, or further. Exact. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(compareDistances([0, 0], [1e9, 0], [0, 0], [1e9, 1]), -1);
 * ```
 */
export function compareDistances(a: Point, b: Point, c: Point, d: Point): number {
  checkOperands(arguments.length, 4, a, b, c, d);
  return Math.sign(squaresApart(a, b, c, d));
}

/** Returns a value that was computed in numbers, or throws if it may have been rounded. */
export function unrounded(value: number): number {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    refuse(`keep ${value} exact`, "it is past 2^53 - 1; give the points as bigints");
  }
  return value;
}

function hasBigint(a: Point, b: Point): boolean {
  return typeof a[0] === "bigint" || typeof a[1] === "bigint" || typeof b[0] === "bigint" ||
    typeof b[1] === "bigint";
}
