import { checkAlone, type Optional } from "../internal/arguments.ts";
import { minimumSpanningTree } from "../graph/minimum_spanning_tree.ts";
import type { Items } from "../internal/arrays.ts";
import { exact } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { argsort } from "../sequences/sort.ts";
import { checkPoints, type Point, real } from "./point.ts";

// Up to this many points, trying every pair beats the sorts, and a set of them fits in a bit mask.
const FEW = 30;

type Tree = { weight: number; edges: [i: number, j: number][] };

/**
 * A minimum spanning tree of points under the distance |dx| + |dy|. Its edges are pairs of indices,
 * lightest first. It throws if x ± y, or the weight, is past 2^53 - 1 in size. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { weight, edges } = manhattanSpanningTree([[0, 0], [5, 5], [1, 2]]);
 * assert.deepEqual([weight, edges], [10, [[0, 2], [1, 2]]]);
 * ```
 */
export function manhattanSpanningTree(
  points: Items<Point>,
  ...rest: Optional
): { weight: number; edges: [i: number, j: number][] } {
  checkAlone(points, rest);
  const list = checkPoints(points), n = list.length;
  const xs = cells(false, n), ys = cells(false, n);
  for (let i = 0; i < n; i++) {
    exact(Math.abs(xs[i] = real(list[i][0])) + Math.abs(ys[i] = real(list[i][1])));
  }
  return n <= FEW ? byPrim(xs, ys) : bySweeps(xs, ys);
}

function byPrim(xs: Float64Array, ys: Float64Array): Tree {
  // A point that has joined keeps the length of its edge in `gaps`.
  const n = xs.length, gaps = cells(false, n).fill(Infinity), nearest = int32s(n);
  const joined: number[] = [];
  for (let last = 0, waiting = (1 << n) - 2; waiting > 0; waiting ^= 1 << last) {
    let best = -1;
    for (let i = 1; i < n; i++) {
      if ((waiting >> i & 1) === 0) continue;
      const gap = Math.abs(xs[i] - xs[last]) + Math.abs(ys[i] - ys[last]);
      if (gap < gaps[i]) gaps[i] = gap, nearest[i] = last;
      if (best === -1 || gaps[i] < gaps[best]) best = i;
    }
    let k = joined.length;
    for (; k > 0 && gaps[joined[k - 1]] > gaps[best]; k--) joined[k] = joined[k - 1];
    joined[k] = last = best;
  }
  return {
    weight: joined.reduce((total, i) => exact(total + gaps[i]), 0),
    edges: joined.map((i) => [Math.min(i, nearest[i]), Math.max(i, nearest[i])]),
  };
}

function bySweeps(xs: Float64Array, ys: Float64Array): Tree {
  const n = xs.length, from: number[] = [], to: number[] = [], weight: number[] = [];
  // A point needs only its nearest in each eighth of the plane, and opposite eighths give one edge.
  for (let eighth = 0; eighth < 4; eighth++) {
    if (eighth === 2) { for (let i = 0; i < n; i++) xs[i] = 0 - xs[i]; }
    else [xs, ys] = [ys, xs];
    const nearest = nearestInEighth(xs, ys);
    for (let i = 0; i < n; i++) {
      const j = nearest[i];
      if (j === -1) continue;
      from.push(Math.min(i, j));
      to.push(Math.max(i, j));
      weight.push(xs[j] - xs[i] + (ys[j] - ys[i]));
    }
  }
  const tree = minimumSpanningTree(n, { from, to, weight });
  return { weight: tree.weight, edges: tree.edges.map((edge) => [from[edge], to[edge]]) };
}

// For each point, the nearest other with 0 <= dx <= dy, or -1.
function nearestInEighth(xs: Float64Array, ys: Float64Array): Int32Array {
  const n = xs.length, byX = argsort(xs, { descending: true });
  const slants = cells(false, n), ranks = int32s(n), nearest = int32s(n);
  for (let k = 0; k < n; k++) {
    slants[k] = ys[byX[k]] - xs[byX[k]];
    ranks[k] = k > 0 && xs[byX[k]] === xs[byX[k - 1]] ? ranks[k - 1] : k;
  }
  // A Fenwick tree over the ranks of x, of the least x + y so far and the point that has it.
  const sums = cells(false, n).fill(Infinity), owners = int32s(n);
  for (const k of argsort(slants, { descending: true })) {
    const i = byX[k], sum = xs[i] + ys[i];
    let best = -1, least = Infinity;
    for (let r = ranks[k] + 1; r > 0; r &= r - 1) {
      if (sums[r - 1] < least) least = sums[best = r - 1];
    }
    nearest[i] = best === -1 ? -1 : owners[best];
    for (let r = ranks[k]; r < n && sum < sums[r]; r |= r + 1) sums[r] = sum, owners[r] = i;
  }
  return nearest;
}
