import { checkAlone, checkArity, type Optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { checkNumber, refuse } from "../internal/checks.ts";
import { toBigint } from "../internal/integers.ts";
import { cells } from "../internal/slab.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { argsort } from "../sequences/sort.ts";
import { crossOf, DIGITS, dotOf, gap, squaresApart } from "./exact.ts";
import { checkPlanar, checkPoints, type Point } from "./point.ts";

const ORIGIN = [0, 0];

// Angles this close may be in the wrong order once rounded; more of them than this repay a sort.
const CLOSE = 1e-15, MANY = 64;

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
  return Math.sign(crossOf(a, b, a, c));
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
  checkArity(arguments.length, 2);
  checkPlanar(a, b);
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
  checkArity(arguments.length, 2);
  checkPlanar(a, b);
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
  checkPlanar(a, b);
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
  checkPlanar(a, b);
  const x = gap(a[0], b[0]), y = gap(a[1], b[1]);
  return checkNumber(Math.sqrt(x * x + y * y));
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
  return Math.sign(squaresApart(a, b, c, d));
}

/**
 * Orders vectors by their angle in (-π, π], as `atan2` would if it were exact. `[0, 0]` has the angle
 * 0. It is -1, 0 or 1. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(compareAngles([1, 1], [-1, 0]), -1);
 * assert.equal(compareAngles([1, 1], [2, 2]), 0);
 * ```
 */
export function compareAngles(a: Point, b: Point): number {
  checkArity(arguments.length, 2);
  return Math.sign(sector(a) - sector(b)) || orientation(ORIGIN, b, a);
}

/**
 * Sorts an array of vectors in place by `compareAngles`, and returns it. Another iterable gives a new
 * array. Ties come in any order. O(n log n), and mostly O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(sortByAngle([[-1, 0], [0, 1], [0, -1]]), [[0, -1], [0, 1], [-1, 0]]);
 * ```
 */
export function sortByAngle<P extends Point>(vectors: Items<P>, ...rest: Optional): P[] {
  checkAlone(vectors, rest);
  const sorted = checkPoints(vectors) as P[], n = sorted.length;
  // Radix sorts by rounded angles leave little for the exact sort, which gains from runs. Where many
  // angles are too close to tell, they are measured again from one of them.
  const angles = cells(false, n);
  for (let i = 0; i < n; i++) angles[i] = Math.atan2(Number(sorted[i][1]), Number(sorted[i][0]));
  const order = arrange(sorted, 0, angles);
  for (let l = 0, r = 1; r <= n; r++) {
    if (r < n && angles[order[r]] - angles[order[r - 1]] < CLOSE) continue;
    if (r - l > MANY) {
      const base = sorted[l],
        slope = (p: Point): number =>
          crossOf(ORIGIN, base, ORIGIN, p, DIGITS) / dotOf(ORIGIN, base, ORIGIN, p) || 0;
      arrange(sorted, l, sorted.slice(l, r).map(slope));
    }
    l = r;
  }
  return sorted.sort(compareAngles);
}

// Sorts the items from `start` on by their `keys`, and returns the order of those.
function arrange<T>(items: T[], start: number, keys: ArrayLike<number>): Int32Array {
  const order = argsort(keys), given = items.slice(start, start + keys.length);
  for (let i = 0; i < order.length; i++) items[start + i] = given[order[i]];
  return order;
}

/** Returns a value that was computed in numbers, or throws if it may have been rounded. */
export function unrounded(value: number): number {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    refuse(`keep ${value} exact`, "it is past 2^53 - 1; give the points as bigints");
  }
  return value;
}

// The angles below 0, the angle 0, and those above.
function sector(p: Point): number {
  return p[1] < 0 ? -1 : p[1] > 0 || p[0] < 0 ? 1 : 0;
}

function hasBigint(a: Point, b: Point): boolean {
  return typeof a[0] === "bigint" || typeof a[1] === "bigint" || typeof b[0] === "bigint" ||
    typeof b[1] === "bigint";
}
