import { checkAlone, type Optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { range } from "../sequences/range.ts";
import { circleOnChord, circumcircle, type RealCircle } from "./circles.ts";
import { circlePower, crossOf, dotOf, turnOf } from "./exact.ts";
import { checkPoints, type Point } from "./point.ts";

// The circle runs through a, b and c, which turn that `way`; if that is 0, ab is its diameter.
type Support = { a: Point; b: Point; c: Point; way: number };

// Up to this many points, neither a sample nor a rough test gains anything.
const FEW = 7;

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
  ...rest: Optional
): RealCircle & { readonly boundary: number[] } | undefined {
  checkAlone(points, rest);
  const list = checkPoints(points), n = list.length, sample: Point[] = [];
  if (n === 0) return undefined;
  const all = n <= FEW, count = all ? n : 2 * Math.sqrt(n);
  for (let i = 0; i < count; i++) {
    addAnywhere(sample, list[all ? i : Math.floor(Math.random() * n)]);
  }
  // Few points lie outside the circle of a sample, and one of them is among the three that count.
  let boundary: number[] = [];
  for (let tried = 0; tried < sample.length;) {
    const support = supportOf(sample);
    tried = sample.length, boundary = [];
    for (const i of all ? range(n) : nearOrOutside(support, list)) {
      const beyond = excess(support, list[i]);
      if (beyond > 0) addAnywhere(sample, list[i]);
      else if (beyond === 0) boundary.push(i);
    }
  }
  // Rounding must not depend on chance, so a third point is chosen afresh.
  const first = list[boundary[0]], on = boundary.map((i) => list[i]);
  const second = on.find((p) => dotOf(first, p, first, p) > 0) ?? first;
  const third = on.find((p) => turnOf(first, second, p) !== 0);
  const circle = third ? circumcircle(first, second, third)! : circleOnChord(first, second, 0);
  return { center: circle.center, radius: circle.radius, boundary };
}

// Welzl's method: a point outside the circle of those before it lies on the circle of them all.
function supportOf(shuffled: Point[]): Support {
  let support = { a: shuffled[0], b: shuffled[0], c: shuffled[0], way: 0 };
  for (let i = 1; i < shuffled.length; i++) {
    const a = shuffled[i];
    if (excess(support, a) <= 0) continue;
    support = { a, b: a, c: a, way: 0 };
    for (let j = 0; j < i; j++) {
      const b = shuffled[j];
      if (excess(support, b) <= 0) continue;
      support = { a, b, c: b, way: 0 };
      for (let k = 0; k < j; k++) {
        const c = shuffled[k];
        if (excess(support, c) > 0) support = { a, b, c, way: turnOf(a, b, c) };
      }
    }
  }
  return support;
}

// The indices of the points, but for those that doubles show to be well inside the circle.
function nearOrOutside({ a, b, c, way }: Support, points: ArrayLike<Point>): number[] {
  const { center: [x, y], radius } = way ? circumcircle(a, b, c)! : circleOnChord(a, b, 0);
  // The circle has about 12 digits, unless something overflowed or underflowed.
  const sound = radius > 1e-50 && radius < 1e50 && (!way || way * crossOf(a, b, a, c) > 1e-100);
  const inner = radius * (1 - 1e-9) - (Math.abs(x) + Math.abs(y)) * 1e-14;
  const limit = sound && inner > 0 ? inner * inner : 0, found: number[] = [];
  for (let i = 0; i < points.length; i++) {
    const dx = Number(points[i][0]) - x, dy = Number(points[i][1]) - y;
    if (!(dx * dx + dy * dy < limit)) found.push(i);
  }
  return found;
}

// Positive if `p` is outside the circle, and 0 if it is on it.
function excess({ a, b, c, way }: Support, p: Point): number {
  return way === 0 ? dotOf(p, a, p, b) : -way * circlePower(a, b, c, p);
}

function addAnywhere(shuffled: Point[], point: Point): void {
  const at = Math.floor(Math.random() * (shuffled.length + 1));
  shuffled.push(at < shuffled.length ? shuffled[at] : point);
  shuffled[at] = point;
}
