import {
  checkAlone,
  checkArity,
  checkOptions,
  type Optional,
  optional,
} from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { argsort } from "../sequences/sort.ts";
import { crossAt, crossOf, gap, SIGN, squaresApart } from "./exact.ts";
import { FEW_POINTS, tryEveryPair } from "./few_pairs.ts";
import { distanceToLine, isBetween } from "./lines.ts";
import {
  checkPoint,
  checkPoints,
  type Columns,
  columnsAt,
  columnsOf,
  type Point,
} from "./point.ts";
import { locateInPolygon, type Placement } from "./polygons.ts";

/**
 * The corners of the convex hull, counterclockwise from the least point, and once each. With
 * `{ collinear: true }` it keeps the points along the edges too. They are the given objects. Exact.
 * O(n) after a `sort`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const points = [[2, 0], [0, 2], [1, 0], [0, 0]];
 * assert.deepEqual(convexHull(points), [[0, 0], [2, 0], [0, 2]]);
 * assert.equal(convexHull(points, { collinear: true }).length, 4);
 * ```
 */
export function convexHull<P extends Point>(
  points: Items<P>,
  ...rest: Optional<{ collinear?: boolean }>
): P[] {
  const options = optional(points, rest), list = checkPoints(points);
  if (options !== undefined) checkOptions(options, "collinear");
  return hullIndices(list, columnsOf(list), !!options?.collinear).map((i) => list[i]);
}

/**
 * The indices `i < j` of two points that are furthest apart, or `undefined` if there are not two.
 * Exact. O(n) after a `sort`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(furthestPair([[0, 0], [1, 1], [5, 0]]), [0, 2]);
 * ```
 */
export function furthestPair(
  points: Items<Point>,
  ...rest: Optional
): [i: number, j: number] | undefined {
  checkAlone(points, rest);
  const list = checkPoints(points);
  if (list.length < 2) return undefined;
  if (list.length <= FEW_POINTS) return tryEveryPair(list, 1);
  const columns = columnsOf(list), indices = hullIndices(list, columns, false);
  const hull = columnsAt(columns, indices), { xs, ys } = hull, opposite = calipers(hull);
  // No pair can win whose squared distance, as rounded, is below `bound`.
  let first = 0, second = 1, bound = 0;
  for (let k = 0; k < 2 * opposite.length; k++) {
    const i = (k + 1 >> 1) % opposite.length, j = opposite[k >> 1];
    const square = gap(xs[i], xs[j]) ** 2 + gap(ys[i], ys[j]) ** 2;
    if (square < bound) continue;
    bound = Math.max(bound, square * (1 - 2 * SIGN));
    const a = indices[i], b = indices[j];
    if (squaresApart(list[a], list[b], list[first], list[second]) > 0) first = a, second = b;
  }
  return first < second ? [first, second] : [second, first];
}

/**
 * The width of the narrowest strip that holds the points, as a real. O(n) after a `sort`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(minimumWidth([[0, 0], [9, 0], [4, 2]]), 2);
 * ```
 */
export function minimumWidth(points: Items<Point>, ...rest: Optional): number {
  checkAlone(points, rest);
  const hull = convexHull(points), n = hull.length;
  return n < 3 ? 0 : oppositeCorners(hull).reduce(
    (least, j, i) => Math.min(least, distanceToLine(hull[j], hull[i], hull[(i + 1) % n])),
    Infinity,
  );
}

/**
 * Rotating calipers. For each edge of `hull`, from corner `i` to the next, the first corner after it
 * that is furthest from it. The hull must be as `convexHull` gives it by default. Exact. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(oppositeCorners([[0, 0], [9, 0], [4, 2]]), [2, 0, 1]);
 * ```
 */
export function oppositeCorners(hull: Items<Point>, ...rest: Optional): number[] {
  checkAlone(hull, rest);
  const points = checkPoints(hull), n = points.length;
  for (let i = 0; n > 2 && i < n; i++) {
    checkCorner(points[i], points[(i + 1) % n], points[(i + 2) % n]);
  }
  return calipers(columnsOf(points));
}

function calipers(hull: Columns): number[] {
  const n = hull.xs.length, opposite = [];
  for (let i = 0, j = 0; i < n; i++) {
    if (j === i) j = (j + 1) % n;
    while (crossAt(hull, i, (i + 1) % n, j, (j + 1) % n) > 0) j = (j + 1) % n;
    opposite.push(j);
  }
  return opposite;
}

/**
 * Where `p` lies in `hull`, which must be as `convexHull` gives it by default. Exact. O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(locateInHull([1, 1], [[0, 0], [3, 0], [0, 3]]), "inside");
 * ```
 */
export function locateInHull(p: Point, hull: ArrayLike<Point>): Placement {
  checkArity(arguments.length, 2);
  const n = hull?.length;
  if (!(n > 2)) return locateInPolygon(p, hull);
  const apex = hull[0];
  checkPoint(p), checkPoint(apex, 0), checkPoint(hull[1], 1), checkPoint(hull[n - 1], n - 1);
  checkCorner(hull[n - 1], apex, hull[1]);
  if (isBetween(p, apex, hull[1]) || isBetween(p, apex, hull[n - 1])) return "boundary";
  if (crossOf(apex, hull[1], apex, p) <= 0 || crossOf(apex, hull[n - 1], apex, p) >= 0) {
    return "outside";
  }
  let l = 1, r = n - 1;
  while (r - l > 1) {
    const middle = l + r >>> 1;
    checkPoint(hull[middle], middle);
    if (crossOf(apex, hull[middle], apex, p) >= 0) l = middle;
    else r = middle;
  }
  const side = crossOf(hull[l], hull[r], hull[l], p);
  return side > 0 ? "inside" : side < 0 ? "outside" : "boundary";
}

function checkCorner(a: Point, b: Point, c: Point): void {
  if (crossOf(a, b, a, c) <= 0) {
    refuse("use the hull", `it does not turn left at (${b[0]}, ${b[1]}); make it with convexHull`);
  }
}

// Andrew's method: the lower chain from left to right, and then the upper one back.
function hullIndices(points: ArrayLike<Point>, columns: Columns, collinear: boolean): number[] {
  const order = argsort(points), n = order.length, sorted = columnsAt(columns, order);
  if (n === 0) return [];
  const { xs, ys } = sorted, lower = [0], upper = [0];
  let flat = true;
  for (let i = 1; i < n; i++) {
    if (xs[i] <= xs[i - 1] && ys[i] <= ys[i - 1]) continue;
    const side = crossAt(sorted, 0, n - 1, 0, i);
    // A point on the line between the ends goes to both chains.
    for (let way = side > 0 ? -1 : 1; way >= (side < 0 ? 1 : -1); way -= 2) {
      const chain = way > 0 ? lower : upper;
      for (let k = chain.length; k > 1; k--) {
        const turn = way * crossAt(sorted, chain[k - 2], chain[k - 1], chain[k - 2], i);
        if (turn > 0 || collinear && turn === 0) break;
        chain.pop();
      }
      chain.push(i);
    }
    flat &&= side === 0;
  }
  for (let k = upper.length - 2; k > 0 && !flat; k--) lower.push(upper[k]);
  return lower.map((i) => order[i]);
}
