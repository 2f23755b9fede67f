// A polygon is its vertices in order, either way round, without the first again.

import { checkAlone, checkArity, type Optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { toBigint } from "../internal/integers.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { crossOf, DIGITS, dotOf, evaluate, turnOf } from "./exact.ts";
import { isBetween, lineIntersection } from "./lines.ts";
import {
  checkLine,
  checkPoint,
  checkPoints,
  type Point,
  type RealPoint,
  samePoint,
} from "./point.ts";
import { unrounded } from "./vectors.ts";

/** Where a point lies, with regard to a shape. */
export type Placement = "inside" | "boundary" | "outside";

/**
 * The area of a polygon that does not cross itself, as a real. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(polygonArea([[0, 0], [0, 3], [1, 0]]), 1.5);
 * ```
 */
export function polygonArea(polygon: Items<Point>, ...rest: Optional): number {
  checkAlone(polygon, rest);
  return Math.abs(shoelace(checkPoints(polygon))) / 2;
}

/**
 * Twice the area, negative if the polygon runs clockwise, and exact for integers. With a bigint in
 * it, it is a bigint; else it throws if it is past 2^53 - 1 in size. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(signedDoubleArea([[0, 0], [0, 3], [1, 0]]), -3);
 * ```
 */
export function signedDoubleArea<T extends Numeric>(
  polygon: Items<Point<T>>,
  ...rest: Optional
): Widened<T> {
  checkAlone(polygon, rest);
  const points = checkPoints(polygon);
  for (let i = 0; i < points.length; i++) {
    if (typeof points[i][0] === "bigint" || typeof points[i][1] === "bigint") {
      return wideShoelace(coordinates(points).map(toBigint)) as Widened<T>;
    }
  }
  return unrounded(shoelace(points)) as Widened<T>;
}

/**
 * Where `p` lies in a polygon; in one that crosses itself, by the even-odd rule. Exact. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(locateInPolygon([1, 1], [[0, 0], [0, 2], [2, 0]]), "boundary");
 * ```
 */
export function locateInPolygon(p: Point, polygon: Items<Point>): Placement {
  checkArity(arguments.length, 2), checkPoint(p);
  const points = checkPoints(polygon);
  let inside = false;
  for (let i = 0; i < points.length; i++) {
    const a = points[i], b = points[(i + 1) % points.length];
    if (isBetween(p, a, b)) return "boundary";
    if (a[1] > p[1] !== b[1] > p[1] && crossOf(a, b, a, p) > 0 === b[1] > a[1]) inside = !inside;
  }
  return inside ? "inside" : "outside";
}

/**
 * Whether a polygon is convex and has an area. Vertices may repeat, or lie along an edge. Exact. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(isConvex([[0, 0], [4, 0], [1, 1], [0, 4]]), false);
 * ```
 */
export function isConvex(polygon: Items<Point>, ...rest: Optional): boolean {
  checkAlone(polygon, rest);
  const points = Array.from(checkPoints(polygon))
    .filter((p, i, all) => !samePoint(p, all[(i + 1) % all.length]));
  const rises = (a: Point, b: Point) => a[1] < b[1] || a[1] <= b[1] && a[0] < b[0];
  let way = 0, peaks = 0;
  for (let i = 0, n = points.length; i < n; i++) {
    const a = points[i], b = points[(i + 1) % n], c = points[(i + 2) % n];
    const turn = turnOf(a, b, c);
    if (turn === 0 ? dotOf(a, b, b, c) < 0 : turn !== (way ||= turn)) return false;
    if (rises(a, b) && !rises(b, c)) peaks++;
  }
  // A star turns one way too, but goes round more than once.
  return peaks === 1;
}

/**
 * The part of a convex polygon that is on the line from `a` to `b`, or to its left. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const part = cutPolygon([[0, 0], [4, 0], [0, 4]], [0, 2], [1, 2]);
 * assert.deepEqual(part, [[2, 2], [0, 4], [0, 2]]);
 * ```
 */
export function cutPolygon(polygon: Items<Point>, a: Point, b: Point): RealPoint[] {
  checkArity(arguments.length, 3), checkPoint(a), checkPoint(b);
  const points = checkPoints(polygon), part: RealPoint[] = [];
  checkLine(a, b);
  for (let i = 0; i < points.length; i++) {
    const p = points[i], q = points[(i + 1) % points.length], side = turnOf(a, b, p);
    if (side >= 0) part.push([Number(p[0]), Number(p[1])]);
    if (side * turnOf(a, b, q) < 0) part.push(lineIntersection(p, q, a, b)!);
  }
  return part;
}

// Doubles serve while they are exact for integers, and the terms do not cancel too far for reals.
function shoelace(points: ArrayLike<Point>): number {
  let sum = 0, terms = 0;
  for (let i = 2; i < points.length; i++) {
    const term = crossOf(points[0], points[i - 1], points[0], points[i], DIGITS);
    sum += term;
    terms += Math.abs(term);
  }
  const sound = terms <= Number.MAX_SAFE_INTEGER && terms <= 1024 * Math.abs(sum);
  return sound ? sum : evaluate(coordinates(points), 2, wideShoelace);
}

function wideShoelace(xy: bigint[]): bigint {
  let sum = 0n;
  for (let i = 0, j = xy.length - 2; i < xy.length; j = i, i += 2) {
    sum += xy[j] * xy[i + 1] - xy[j + 1] * xy[i];
  }
  return sum;
}

function coordinates(points: ArrayLike<Point>): Numeric[] {
  const xy = [];
  for (let i = 0; i < points.length; i++) xy.push(points[i][0], points[i][1]);
  return xy;
}
