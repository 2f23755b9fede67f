import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkTerm, refuse } from "../internal/checks.ts";
import { narrowed } from "../internal/integers.ts";
import { cells } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";

/**
 * `[x, y]`, such as a row of `input.rows(n, 2)`: a point, or a vector. A coordinate is an integer or
 * a real up to 2^53 - 1 in size, or a bigint.
 */
export type Point<T = Numeric> = ArrayLike<T>;

/** A point that was computed, and so may have been rounded. */
export type RealPoint = [x: number, y: number];

/** `points` as an array-like, after checking each. It may be the caller's own. O(n). */
export function checkPoints<P extends Point>(points: Items<P>): ArrayLike<P> {
  const list = arrayLike(points);
  for (let i = 0; i < list.length; i++) checkPoint(list[i], i);
  return list;
}

/** Throws unless `point`, which may be at an `index` of a list, is two coordinates and no more. */
export function checkPoint(point: Point, index = -1): void {
  if (point?.length !== 2 || !isCoordinate(point[0]) || !isCoordinate(point[1])) {
    notPoint(point, index);
  }
}

function isCoordinate(x: Numeric): boolean {
  return typeof x === "number" ? Math.abs(x) <= Number.MAX_SAFE_INTEGER : typeof x === "bigint";
}

function notPoint(point: Point, index: number): void {
  if (point?.length !== 2) {
    refuse(index < 0 ? "use the point" : `use point ${index}`, "it is not an array [x, y]");
  }
  checkTerm(point[isCoordinate(point[0]) ? 1 : 0] as number);
}

/** Throws unless the `given` arguments of a function that takes `count` points are just those. */
export function checkOperands(
  given: number,
  count: number,
  a: Point,
  b: Point,
  c?: Point,
  d?: Point,
): void {
  checkArity(given, count);
  checkPoint(a), checkPoint(b);
  if (count > 2) checkPoint(c!);
  if (count > 3) checkPoint(d!);
}

/** Coordinates side by side, which a long loop reads far faster than scattered points. */
export interface Columns {
  readonly xs: ArrayLike<Numeric>;
  readonly ys: ArrayLike<Numeric>;
}

/** The coordinates of the points. O(n). */
export function columnsOf(points: ArrayLike<Point>): Columns {
  const n = points.length, xs = cells(false, n), ys = cells(false, n);
  for (let i = 0; i < n; i++) {
    const x = points[i][0], y = points[i][1];
    if (typeof x === "bigint" || typeof y === "bigint") {
      const column = (axis: number) => Array.from(points, (point) => point[axis]);
      return { xs: column(0), ys: column(1) };
    }
    xs[i] = x, ys[i] = y;
  }
  return { xs, ys };
}

/** The rows of `columns` at `indices`. It is far faster than going back to the points. O(n). */
export function columnsAt({ xs, ys }: Columns, indices: ArrayLike<number>): Columns {
  return { xs: picked(xs, indices), ys: picked(ys, indices) };
}

function picked(column: ArrayLike<Numeric>, indices: ArrayLike<number>): ArrayLike<Numeric> {
  const n = indices.length, values = Array.isArray(column) ? new Array(n) : cells(false, n);
  for (let i = 0; i < n; i++) values[i] = column[indices[i]];
  return values;
}

/** A coordinate as a number. It throws if that may not be exact. */
export function real(coordinate: Numeric): number {
  return checkTerm(narrowed(coordinate));
}

export function samePoint(a: Point, b: Point): boolean {
  // Unlike ===, these compare a number with a bigint.
  return a[0] <= b[0] && a[0] >= b[0] && a[1] <= b[1] && a[1] >= b[1];
}

/** Throws unless `a` and `b` fix a line. */
export function checkLine(a: Point, b: Point): void {
  if (samePoint(a, b)) refuse(`draw a line through (${a[0]}, ${a[1]})`, "its two points are one");
}
