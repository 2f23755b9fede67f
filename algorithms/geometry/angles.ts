import { checkAlone, type Optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { indices } from "../internal/indices.ts";
import { cells, int32s } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";
import { argsort } from "../sequences/sort.ts";
import { determinant, DIGITS, SIGN } from "./exact.ts";
import { checkOperands, checkPoints, type Columns, columnsOf, type Point } from "./point.ts";

// Up to this many vectors are sorted by insertion.
const FEW = 16;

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
  checkOperands(arguments.length, 2, a, b);
  return Math.sign(angleOrder(a[0], a[1], b[0], b[1]));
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
  const sorted = checkPoints(vectors) as P[], n = sorted.length, columns = columnsOf(sorted);
  // A radix sort by rough angles leaves only runs of close ones for exact comparisons.
  const keys = n > FEW ? roughAngles(columns) : undefined;
  const order = keys ? argsort(keys) : indices(n, int32s(n));
  for (let l = 0, r = 1; r <= n; r++) {
    if (r < n && (!keys || keys[order[r]] - keys[order[r - 1]] <= 1)) continue;
    if (r - l > FEW) sortMany(columns, order.subarray(l, r));
    else if (r - l > 1) sortFew(columns, order, l, r);
    l = r;
  }
  const given = sorted.slice();
  for (let i = 0; i < n; i++) sorted[i] = given[order[i]];
  return sorted;
}

// Integers that rise with the angles, unless they differ by at most 1; or nothing past the doubles.
function roughAngles({ xs, ys }: Columns): Int32Array | undefined {
  const keys = int32s(xs.length);
  for (let i = 0; i < keys.length; i++) {
    const x = Number(xs[i]), y = Number(ys[i]), size = Math.abs(x) + Math.abs(y);
    if (size === Infinity) return undefined;
    // The way round the square |x| + |y| = 1, from -2 to 2.
    const share = size > 0 ? x / size : 1;
    keys[i] = (1 - share) * (+(y >= 0) * 2 - 1) * 0x1fffffff;
  }
  return keys;
}

function sortFew({ xs, ys }: Columns, order: Int32Array, l: number, r: number): void {
  for (let i = l + 1; i < r; i++) {
    const index = order[i], x = xs[index], y = ys[index];
    let j = i;
    for (; j > l && angleOrder(x, y, xs[order[j - 1]], ys[order[j - 1]]) < 0; j--) {
      order[j] = order[j - 1];
    }
    order[j] = index;
  }
}

// Measured from one of them, close angles are told apart, and the exact sort gains from the runs.
function sortMany({ xs, ys }: Columns, run: Int32Array): void {
  const x = xs[run[0]], y = ys[run[0]], slopes = cells(false, run.length);
  for (let i = 0; i < run.length; i++) {
    const u = xs[run[i]], v = ys[run[i]];
    slopes[i] = determinant(x, 0, v, 0, y, 0, u, 0, DIGITS) /
        (Number(x) * Number(u) + Number(y) * Number(v)) || 0;
  }
  const order = argsort(slopes), near = new Array<number>(run.length);
  for (let i = 0; i < run.length; i++) near[i] = run[order[i]];
  run.set(near.sort((i, j) => Math.sign(angleOrder(xs[i], ys[i], xs[j], ys[j]))));
}

// Negative if (x, y) has the lesser angle, and positive if (u, v) has.
function angleOrder(x: Numeric, y: Numeric, u: Numeric, v: Numeric): number {
  return sector(x, y) - sector(u, v) || determinant(u, 0, y, 0, v, 0, x, 0, SIGN);
}

// The angles below 0, the angle 0, and those above.
function sector(x: Numeric, y: Numeric): number {
  return y < 0 ? -1 : y > 0 || x < 0 ? 1 : 0;
}
