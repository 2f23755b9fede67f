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
  for (let i = 0; i < list.length; i++) {
    const point = list[i];
    if (point?.length !== 2) refuse(`use point ${i}`, "it is not an array [x, y]");
    if (typeof point[0] !== "bigint") checkTerm(point[0]);
    if (typeof point[1] !== "bigint") checkTerm(point[1]);
  }
  return list;
}

/** Coordinates side by side, which a long loop reads far faster than scattered points. */
export interface Columns {
  readonly xs: ArrayLike<Numeric>;
  readonly ys: ArrayLike<Numeric>;
}

/** The coordinates of the points at `indices`. O(n). */
export function columnsAt(points: ArrayLike<Point>, indices: ArrayLike<number>): Columns {
  const n = indices.length, xs = cells(false, n), ys = cells(false, n);
  for (let i = 0; i < n; i++) {
    const x = points[indices[i]][0], y = points[indices[i]][1];
    if (typeof x === "bigint" || typeof y === "bigint") {
      const column = (axis: number) => Array.from(indices, (index) => points[index][axis]);
      return { xs: column(0), ys: column(1) };
    }
    xs[i] = x, ys[i] = y;
  }
  return { xs, ys };
}

/** Throws unless both are `[x, y]`, since a product or a distance would ignore a third coordinate. */
export function checkPlanar(a: Point, b: Point): void {
  if (a?.length !== 2 || b?.length !== 2) refuse("use the points", "each must be an array [x, y]");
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
