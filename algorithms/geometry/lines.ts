import { crossOf, DIGITS, dotOf, gap, norm, scaled, turnOf, unscaled } from "./exact.ts";
import { checkLine, checkOperands, type Point, type RealPoint } from "./point.ts";
import { pointDistance } from "./vectors.ts";

/**
 * Whether `p` is on the segment from `a` to `b`, ends included. Exact. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(onSegment([1, 1], [0, 0], [3, 3]), true);
 * ```
 */
export function onSegment(p: Point, a: Point, b: Point): boolean {
  checkOperands(arguments.length, 3, p, a, b);
  return isBetween(p, a, b);
}

/** `onSegment`, unchecked. */
export function isBetween(p: Point, a: Point, b: Point): boolean {
  return crossOf(p, a, p, b) === 0 && dotOf(p, a, p, b) <= 0;
}

/**
 * Whether the segments `ab` and `cd` share a point, ends included. Exact. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(segmentsIntersect([0, 0], [2, 2], [0, 2], [1, 1]), true);
 * ```
 */
export function segmentsIntersect(a: Point, b: Point, c: Point, d: Point): boolean {
  checkOperands(arguments.length, 4, a, b, c, d);
  const first = turnOf(a, b, c) * turnOf(a, b, d);
  const second = turnOf(c, d, a) * turnOf(c, d, b);
  if (first > 0 || second > 0) return false;
  return first < 0 || second < 0 || isBetween(c, a, b) || isBetween(d, a, b) ||
    isBetween(a, c, d) || isBetween(b, c, d);
}

/**
 * Where the lines `ab` and `cd` cross; `undefined` just if they are parallel, or one line. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(lineIntersection([0, 0], [1, 1], [0, 3], [3, 0]), [1.5, 1.5]);
 * ```
 */
export function lineIntersection(a: Point, b: Point, c: Point, d: Point): RealPoint | undefined {
  checkOperands(arguments.length, 4, a, b, c, d);
  checkLine(a, b);
  checkLine(c, d);
  const turn = crossOf(a, b, c, d, DIGITS);
  if (turn === 0) return undefined;
  const point = along(a, b, crossOf(a, c, c, d, DIGITS) / turn);
  return isSound(point, a)
    ? point
    : exactlyAlong([a, b, c, d], ([ax, ay, bx, by, cx, cy, dx, dy]) => [
      (cx - ax) * (dy - cy) - (cy - ay) * (dx - cx),
      (bx - ax) * (dy - cy) - (by - ay) * (dx - cx),
    ]);
}

/**
 * The point of the line `ab` that is nearest to `p`. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(projectOnLine([0, 2], [0, 0], [4, 4]), [1, 1]);
 * ```
 */
export function projectOnLine(p: Point, a: Point, b: Point): RealPoint {
  checkOperands(arguments.length, 3, p, a, b);
  checkLine(a, b);
  const point = along(a, b, dotOf(a, p, a, b, DIGITS) / dotOf(a, b, a, b));
  return isSound(point, a) ? point : exactlyAlong([a, b, p], ([ax, ay, bx, by, x, y]) => [
    (x - ax) * (bx - ax) + (y - ay) * (by - ay),
    norm(bx - ax, by - ay),
  ]);
}

/**
 * The distance from `p` to the line `ab`. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(distanceToLine([9, 2], [0, 0], [1, 0]), 2);
 * ```
 */
export function distanceToLine(p: Point, a: Point, b: Point): number {
  checkOperands(arguments.length, 3, p, a, b);
  checkLine(a, b);
  return Math.abs(crossOf(a, b, a, p, DIGITS)) / pointDistance(a, b);
}

/**
 * The distance from `p` to the segment `ab`, which may be one point. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(distanceToSegment([4, 4], [0, 0], [1, 0]), 5);
 * ```
 */
export function distanceToSegment(p: Point, a: Point, b: Point): number {
  checkOperands(arguments.length, 3, p, a, b);
  if (dotOf(a, b, a, p) <= 0) return pointDistance(p, a);
  return dotOf(b, a, b, p) <= 0 ? pointDistance(p, b) : distanceToLine(p, a, b);
}

/**
 * The distance between the segments `ab` and `cd`. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(segmentDistance([0, 0], [4, 0], [1, 2], [1, 5]), 2);
 * ```
 */
export function segmentDistance(a: Point, b: Point, c: Point, d: Point): number {
  checkOperands(arguments.length, 4, a, b, c, d);
  return segmentsIntersect(a, b, c, d) ? 0 : Math.min(
    distanceToSegment(a, c, d),
    distanceToSegment(b, c, d),
    distanceToSegment(c, a, b),
    distanceToSegment(d, a, b),
  );
}

/** From `a`, `ahead` times the way to `b`, and then `left` times that length to the left. */
export function along(a: Point, b: Point, ahead: number, left = 0): RealPoint {
  const x = gap(a[0], b[0]), y = gap(a[1], b[1]);
  return [Number(a[0]) + x * ahead - y * left, Number(a[1]) + y * ahead + x * left];
}

// Whether `point` has kept its digits: a small coordinate that is reached from a large one has not.
function isSound(point: RealPoint, from: Point): boolean {
  return Math.abs(Number(from[0])) <= 1024 * Math.max(Math.abs(point[0]), 1) &&
    Math.abs(Number(from[1])) <= 1024 * Math.max(Math.abs(point[1]), 1);
}

// `along` the first two points, rounded only at the end. `ahead` makes a fraction of the coordinates.
function exactlyAlong(points: Point[], ahead: (xy: bigint[]) => [bigint, bigint]): RealPoint {
  const { integers: xy, shift } = scaled(points.flatMap((p) => [p[0], p[1]]));
  const [part, whole] = ahead(xy);
  const between = (from: bigint, to: bigint): number =>
    unscaled((from * whole + (to - from) * part << 128n) / whole, shift + 128);
  return [between(xy[0], xy[2]), between(xy[1], xy[3])];
}
