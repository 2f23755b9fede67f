// How many points or lines there are is decided exactly; only their coordinates are rounded.

import { checkArity } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import type { Numeric } from "../internal/wide.ts";
import { crossOf, DIGITS, dotOf, evaluate, gap, norm, squaresApart } from "./exact.ts";
import { along, projectOnLine } from "./lines.ts";
import {
  checkLine,
  checkOperands,
  checkPoint,
  type Point,
  real,
  type RealPoint,
  samePoint,
} from "./point.ts";
import type { Placement } from "./polygons.ts";

/** A circle, or the disc within it. The radius may be 0. */
export interface Circle<T = Numeric> {
  readonly center: Point<T>;
  readonly radius: T;
}

/** A circle that was computed, and so may have been rounded. */
export interface RealCircle {
  readonly center: RealPoint;
  readonly radius: number;
}

/**
 * Where `p` lies in a circle. Exact. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(locateInCircle([3, 4], { center: [0, 0], radius: 5 }), "boundary");
 * ```
 */
export function locateInCircle(p: Point, circle: Circle): Placement {
  checkArity(arguments.length, 2), checkCircle(circle), checkPoint(p);
  const side = squaresApart(circle.center, p, [0, 0], [radiusOf(circle), 0]);
  return side < 0 ? "inside" : side > 0 ? "outside" : "boundary";
}

/**
 * The circle through three points; `undefined` just if they are on a line. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(circumcircle([0, 0], [6, 0], [0, 8]), { center: [3, 4], radius: 5 });
 * ```
 */
export function circumcircle(a: Point, b: Point, c: Point): RealCircle | undefined {
  checkOperands(arguments.length, 3, a, b, c);
  const turn = crossOf(a, b, a, c, DIGITS);
  return turn === 0 ? undefined : circleOnChord(a, b, dotOf(c, a, c, b, DIGITS) / turn / 2);
}

/** The circle through `a` and `b` whose center is `left` times their distance to their left. */
export function circleOnChord(a: Point, b: Point, left: number): RealCircle {
  const radius = Math.sqrt(dotOf(a, b, a, b) * (0.25 + left * left));
  return { center: along(a, b, 0.5, left), radius };
}

/**
 * The 0, 1 or 2 points where the line from `a` to `b` meets a circle, in that direction. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const circle = { center: [0, 0], radius: 5 };
 * assert.deepEqual(circleLineIntersections(circle, [0, 3], [1, 3]), [[-4, 3], [4, 3]]);
 * ```
 */
export function circleLineIntersections(circle: Circle, a: Point, b: Point): RealPoint[] {
  checkArity(arguments.length, 3), checkCircle(circle), checkPoint(a), checkPoint(b);
  const { center } = circle;
  checkLine(a, b);
  const room = evaluate(
    [a[0], a[1], b[0], b[1], center[0], center[1], radiusOf(circle)],
    4,
    ([ax, ay, bx, by, x, y, r]) =>
      r * r * norm(bx - ax, by - ay) - ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) ** 2n,
  );
  const [x, y] = projectOnLine(center, a, b), square = dotOf(a, b, a, b);
  const dx = gap(a[0], b[0]), dy = gap(a[1], b[1]);
  return roots(room).map((root) => [x + dx * root / square, y + dy * root / square]);
}

/**
 * The 0, 1 or 2 points where two circles meet; first the one to the right, as seen from the first
 * center towards the second. It throws if they are one circle. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const points = circleIntersections({ center: [0, 0], radius: 5 }, { center: [8, 0], radius: 5 });
 * assert.deepEqual(points, [[4, -3], [4, 3]]);
 * ```
 */
export function circleIntersections(first: Circle, second: Circle): RealPoint[] {
  checkArity(arguments.length, 2), checkCircle(first), checkCircle(second);
  if (isConcentric(first, second, "intersect")) return [];
  const a = first.center, b = second.center, twice = 2 * dotOf(a, b, a, b);
  const room = -clearance(first, second, 1) * clearance(first, second, -1);
  return roots(room).map((root) => along(a, b, chordReach(first, second) / twice, root / twice));
}

/**
 * The up to four lines that touch both circles, the outer ones first, each as the point where it
 * touches the first and the point where it touches the second. Those are one where the circles touch.
 * A radius of 0 gives the tangents through a point. It throws if they are one circle. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tangents = commonTangents({ center: [0, 0], radius: 1 }, { center: [2, 0], radius: 1 });
 * assert.deepEqual(tangents, [[[0, -1], [2, -1]], [[0, 1], [2, 1]], [[1, 0], [1, 0]]]);
 * ```
 */
export function commonTangents(first: Circle, second: Circle): [RealPoint, RealPoint][] {
  checkArity(arguments.length, 2), checkCircle(first), checkCircle(second);
  if (isConcentric(first, second, "find the tangents of")) return [];
  const a = first.center, b = second.center, square = dotOf(a, b, a, b);
  const r = radiusOf(first), s = radiusOf(second), tangents: [RealPoint, RealPoint][] = [];
  for (const side of r > 0 && s > 0 ? [1, -1] : [1]) {
    const found = roots(clearance(first, second, -side));
    // Two points have one line through them, which is found from both of its sides.
    for (const root of r > 0 || s > 0 ? found : found.slice(1)) {
      const ahead = (r - side * s) / square, left = root / square;
      const far = along(a, b, 1 + side * s * ahead, side * s * left);
      tangents.push([along(a, b, r * ahead, r * left), far]);
    }
  }
  return tangents;
}

/**
 * The area that two discs share. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const area = circleOverlap({ center: [0, 0], radius: 9 }, { center: [2, 0], radius: 1 });
 * assert.equal(area, Math.PI);
 * ```
 */
export function circleOverlap(first: Circle, second: Circle): number {
  checkArity(arguments.length, 2), checkCircle(first), checkCircle(second);
  const outer = clearance(first, second, 1), inner = clearance(first, second, -1);
  if (outer >= 0) return 0;
  if (inner <= 0) return Math.PI * Math.min(radiusOf(first), radiusOf(second)) ** 2;
  const cap = (own: Circle, other: Circle): number => {
    const t = 2 * Math.atan2(Math.sqrt(-outer * inner), chordReach(own, other));
    // For a thin cap, t and its sine would cancel.
    const excess = t < 0.01 ? t ** 3 / 6 * (1 - t * t / 20) : t - Math.sin(t);
    return radiusOf(own) ** 2 * excess / 2;
  };
  return cap(first, second) + cap(second, first);
}

function checkCircle(circle: Circle): void {
  if (circle?.center === undefined) refuse("use the circle", "it is not { center, radius }");
  checkPoint(circle.center);
  if (real(circle.radius) < 0) refuse(`use radius ${circle.radius}`, "it is negative");
}

function radiusOf({ radius }: Circle): number {
  return Number(radius);
}

function isConcentric(first: Circle, second: Circle, action: string): boolean {
  const alike = radiusOf(first) === radiusOf(second), same = samePoint(first.center, second.center);
  if (alike && same) refuse(`${action} the circles`, "they are one circle");
  return same;
}

// d² - (r + sign * s)², for the distance d between the centers and the radii r and s.
function clearance(first: Circle, second: Circle, sign: number): number {
  const r = radiusOf(first), s = radiusOf(second);
  return squaresApart(first.center, second.center, [r, 0], [-sign * s, 0], DIGITS);
}

// d² + r² - s², which is 2d times the way from the first center to the common chord.
function chordReach(first: Circle, second: Circle): number {
  const a = first.center, b = second.center;
  return evaluate(
    [a[0], a[1], b[0], b[1], first.radius, second.radius],
    2,
    ([ax, ay, bx, by, r, s]) => norm(bx - ax, by - ay) + r * r - s * s,
  );
}

function roots(square: number): number[] {
  return square < 0 ? [] : square > 0 ? [-Math.sqrt(square), Math.sqrt(square)] : [0];
}
