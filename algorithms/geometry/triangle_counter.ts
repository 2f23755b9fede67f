import { checkArity } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { FenwickTree } from "../ranges/fenwick_tree.ts";
import { compress } from "../sequences/compress.ts";
import { argsort } from "../sequences/sort.ts";
import { crossAt } from "./exact.ts";
import { checkPoints, type Columns, columnsOf, type Point } from "./point.ts";

// Up to this many corners and points in all, a count tries each point, and needs no tables.
const FEW = 12;

interface Tables {
  // Everything is ranked by x and then y, as if the plane were slightly sheared.
  readonly ranks: Int32Array;
  // By rank, how many points lie there.
  readonly copies: Int32Array;
  // For corners i before j, how many points ranked between them are below their segment, and how many
  // are below it or on it.
  readonly below: Int32Array;
  readonly notAbove: Int32Array;
}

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
  // The corners, and then the points.
  readonly #all: Columns;
  readonly #corners: number;
  readonly #tables: Tables | undefined;

  /** O(n (n + m) log(n + m)) for n corners and m points, and O(n²) memory. */
  constructor(corners: Items<Point>, points: Items<Point>) {
    const first = checkPoints(corners), rest = checkPoints(points), all: Point[] = [];
    for (let i = 0; i < first.length; i++) all.push(first[i]);
    for (let i = 0; i < rest.length; i++) all.push(rest[i]);
    this.#all = columnsOf(all);
    this.#corners = first.length;
    if (all.length > FEW) this.#tables = tabulate(this.#all, compress(all).ranks, first.length);
  }

  /** How many points are strictly inside the triangle of the corners with these indices. O(1). */
  count(a: number, b: number, c: number): number {
    const n = this.#corners;
    checkArity(arguments.length, 3);
    checkIndex(a, n);
    checkIndex(b, n);
    checkIndex(c, n);
    if (!this.#tables) return this.#tryEach(a, b, c);
    const { ranks, copies, below, notAbove } = this.#tables;
    if (ranks[a] > ranks[b]) return this.count(b, a, c);
    if (ranks[b] > ranks[c]) return this.count(a, c, b);
    const side = crossAt(this.#all, a, c, a, b), ab = a * n + b, bc = b * n + c, ac = a * n + c;
    if (side > 0) return below[ab] + below[bc] - notAbove[ac];
    return side < 0 ? below[ac] - notAbove[ab] - notAbove[bc] - copies[ranks[b]] : 0;
  }

  #tryEach(a: number, b: number, c: number): number {
    const all = this.#all, way = Math.sign(crossAt(all, a, b, a, c));
    let count = 0;
    for (let k = this.#corners; way !== 0 && k < all.xs.length; k++) {
      if (way * crossAt(all, a, b, a, k) <= 0 || way * crossAt(all, b, c, b, k) <= 0) continue;
      if (way * crossAt(all, c, a, c, k) > 0) count++;
    }
    return count;
  }
}

// The first `n` of `all` are the corners.
function tabulate(all: Columns, ranks: Int32Array, n: number): Tables {
  const order = Array.from(argsort(ranks)), copies = int32s(ranks.length);
  const below = int32s(n * n), notAbove = int32s(n * n);
  for (let k = n; k < ranks.length; k++) copies[ranks[k]]++;
  for (let i = 0; i < n; i++) {
    const turn = (j: number, k: number) => crossAt(all, i, k, i, j);
    const later = order.filter((k) => ranks[k] > ranks[i]).sort(turn);
    const passed = new FenwickTree(ranks.length);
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
  return { ranks, copies, below, notAbove };
}
