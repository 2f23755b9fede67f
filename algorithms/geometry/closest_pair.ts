import { checkAlone, type Optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { cells, int32s } from "../internal/slab.ts";
import { argsort } from "../sequences/sort.ts";
import { SIGN, squaresApart } from "./exact.ts";
import { FEW_POINTS, tryEveryPair } from "./few_pairs.ts";
import { checkPoints, type Point, real } from "./point.ts";

/**
 * The indices `i < j` of two points that are nearest, or `undefined` if there are not two. Exact, for
 * coordinates up to 2^53 - 1 in size. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(closestPair([[0, 0], [9, 9], [1, 1]]), [0, 2]);
 * ```
 */
export function closestPair(
  points: Items<Point>,
  ...rest: Optional
): [i: number, j: number] | undefined {
  checkAlone(points, rest);
  const list = checkPoints(points), n = list.length;
  if (n < 2) return undefined;
  if (n <= FEW_POINTS) {
    for (let i = 0; i < n; i++) real(list[i][0]), real(list[i][1]);
    return tryEveryPair(list, -1);
  }
  const xs = cells(false, n), ys = cells(false, n);
  for (let i = 0; i < n; i++) xs[i] = real(list[i][0]);
  // From here on a point is known by its place in this order.
  const order = argsort(xs), byY = int32s(n), spare = int32s(n);
  for (let i = 0; i < n; i++) {
    xs[i] = real(list[order[i]][0]);
    ys[i] = real(list[order[i]][1]);
    byY[i] = spare[i] = i;
  }
  // No pair can win whose squared distance, as rounded, reaches `bound`.
  let first = 0, second = 1, bound = Infinity;

  function consider(i: number, j: number): void {
    const x = xs[i] - xs[j], y = ys[i] - ys[j], square = x * x + y * y;
    if (square >= bound) return;
    const a = order[i], b = order[j];
    bound = Math.min(bound, square * (1 + 2 * SIGN));
    if (squaresApart(list[a], list[b], list[first], list[second]) < 0) first = a, second = b;
  }

  // Sorts [l, r) of `to` by y, and considers its pairs. `from` holds the same there, and is used up.
  function search(to: Int32Array, from: Int32Array, l: number, r: number): void {
    if (r - l < 2) return;
    const middle = l + r >>> 1, divide = xs[middle];
    search(from, to, l, middle);
    search(from, to, middle, r);
    for (let i = l, j = middle, k = l; k < r; k++) {
      to[k] = i === middle || j < r && ys[from[j]] < ys[from[i]] ? from[j++] : from[i++];
    }
    for (let k = l, end = l; k < r; k++) {
      const i = to[k];
      if ((xs[i] - divide) ** 2 >= bound) continue;
      for (let j = end - 1; j >= l && (ys[i] - ys[from[j]]) ** 2 < bound; j--) consider(i, from[j]);
      from[end++] = i;
    }
  }

  search(byY, spare, 0, n);
  return first < second ? [first, second] : [second, first];
}
