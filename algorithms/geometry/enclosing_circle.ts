import type { Items } from "../internal/arrays.ts";
import { circleOnChord, circumcircle, type RealCircle } from "./circles.ts";
import { circlePower, dotOf } from "./exact.ts";
import { checkPoints, type Point } from "./point.ts";
import { orientation } from "./vectors.ts";

/**
 * The least circle that holds the points, or `undefined` if there are none. `boundary` is the indices
 * of all those on it, in order, and is exact. Expected O(n), whatever the points.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const circle = enclosingCircle([[0, 0], [1, 1], [6, 0], [0, 8]]);
 * assert.deepEqual(circle, { center: [3, 4], radius: 5, boundary: [0, 2, 3] });
 * ```
 */
export function enclosingCircle(
  points: Items<Point>,
): RealCircle & { readonly boundary: number[] } | undefined {
  const list = checkPoints(points), n = list.length, shuffled: Point[] = [];
  if (n === 0) return undefined;
  for (let i = 0; i < n; i++) {
    const j = Math.floor(Math.random() * (i + 1));
    shuffled.push(j < i ? shuffled[j] : list[i]);
    shuffled[j] = list[i];
  }
  // The circle runs through a, b and c, which turn that `way`; if that is 0, ab is its diameter.
  let a = shuffled[0], b = a, c = a, way = 0;
  const excess = (p: Point) => way === 0 ? dotOf(p, a, p, b) : -way * circlePower(a, b, c, p);
  // A point outside the circle of those before it lies on the circle of them all.
  for (let i = 1; i < n; i++) {
    if (excess(shuffled[i]) <= 0) continue;
    a = b = shuffled[i], way = 0;
    for (let j = 0; j < i; j++) {
      if (excess(shuffled[j]) <= 0) continue;
      b = shuffled[j], way = 0;
      for (let k = 0; k < j; k++) {
        if (excess(shuffled[k]) > 0) way = orientation(a, b, c = shuffled[k]);
      }
    }
  }
  const boundary = [];
  for (let i = 0; i < n; i++) if (excess(list[i]) === 0) boundary.push(i);
  // Rounding must not depend on the shuffle, so a third point is chosen afresh.
  const first = list[boundary[0]], on = boundary.map((i) => list[i]);
  const second = on.find((p) => dotOf(first, p, first, p) > 0) ?? first;
  const third = on.find((p) => orientation(first, second, p) !== 0);
  const circle = third ? circumcircle(first, second, third)! : circleOnChord(first, second, 0);
  return { center: circle.center, radius: circle.radius, boundary };
}
