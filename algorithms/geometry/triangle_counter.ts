import type { Items } from "../internal/arrays.ts";
import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { FenwickTree } from "../ranges/fenwick_tree.ts";
import { compress } from "../sequences/compress.ts";
import { argsort } from "../sequences/sort.ts";
import { crossOf } from "./exact.ts";
import { checkPoints, type Point } from "./point.ts";

/**
 * Counts the points strictly inside any triangle of given corners. Exact.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const counter = new TriangleCounter([[0, 0], [4, 0], [0, 4]], [[1, 1], [2, 2], [1, 2]]);
 * assert.equal(counter.count(0, 1, 2), 2);
 * ```
 */
export class TriangleCounter {
  // Everything is ranked by x and then y, as if the plane were slightly sheared.
  readonly #corners: Point[];
  readonly #ranks: Int32Array;
  // By rank, how many points lie there.
  readonly #copies: Int32Array;
  // For corners i before j, how many points ranked between them are below their segment, and how many
  // are below it or on it.
  readonly #below: Int32Array;
  readonly #notAbove: Int32Array;

  /** O(n (n + m) log(n + m)) for n corners and m points, and O(n²) memory. */
  constructor(corners: Items<Point>, points: Items<Point>) {
    const list = this.#corners = Array.from(checkPoints(corners), (p) => [p[0], p[1]]);
    const n = list.length, all = (list as Point[]).concat(Array.from(checkPoints(points)));
    const ranks = this.#ranks = compress(all).ranks, order = Array.from(argsort(ranks));
    const below = this.#below = int32s(n * n), notAbove = this.#notAbove = int32s(n * n);
    this.#copies = int32s(all.length);
    for (let k = n; k < all.length; k++) this.#copies[ranks[k]]++;
    for (let i = 0; i < n; i++) {
      const turn = (j: number, k: number) => crossOf(all[i], all[k], all[i], all[j]);
      const later = order.filter((k) => ranks[k] > ranks[i]).sort(turn);
      const passed = new FenwickTree(all.length);
      for (let l = 0, r = 0; l < later.length; l = r) {
        for (; r < later.length && (r === l || turn(later[l], later[r]) === 0); r++) {
          if (later[r] < n) below[i * n + later[r]] = passed.sum(0, ranks[later[r]]);
        }
        for (let k = l; k < r; k++) {
          if (later[k] < n) notAbove[i * n + later[k]] = passed.sum(0, ranks[later[k]]);
          else passed.add(ranks[later[k]], 1);
        }
      }
    }
  }

  /** How many points are strictly inside the triangle of the corners with these indices. O(1). */
  count(a: number, b: number, c: number): number {
    const corners = this.#corners, ranks = this.#ranks, n = corners.length;
    checkIndex(a, n);
    checkIndex(b, n);
    checkIndex(c, n);
    if (ranks[a] > ranks[b]) return this.count(b, a, c);
    if (ranks[b] > ranks[c]) return this.count(a, c, b);
    const side = crossOf(corners[a], corners[c], corners[a], corners[b]);
    const below = this.#below, notAbove = this.#notAbove;
    const ab = a * n + b, bc = b * n + c, ac = a * n + c;
    if (side > 0) return below[ab] + below[bc] - notAbove[ac];
    return side < 0 ? below[ac] - notAbove[ab] - notAbove[bc] - this.#copies[ranks[b]] : 0;
  }
}
