import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { type ColumnOf, fit, isWide, newColumn, type Numeric, toTerm } from "../internal/wide.ts";
import { forEachStacked, type Stack } from "./centroids.ts";
import { halfway } from "./halfway.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

const PARENT = 0, LEVEL = 1, START = 2, LENGTH = 3, GROUP = 4;

/**
 * Lays out a row in which each vertex has O(log n) positions, and the vertices within a range of
 * distances from any vertex are O(log n) ranges that hold one position of each. Vertices share
 * positions. So add at a vertex's positions and total the ranges, or add to the ranges and total the
 * positions, in a Fenwick or segment tree over the row. Distances count edges.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { FenwickTree } from "../ranges/fenwick_tree.ts";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const contours = new TreeContours(RootedTree.fromParents(4, [0, 1, 2]));
 * const sums = new FenwickTree(contours.totals([1, 2, 4, 8]));
 * contours.forEachPosition(2, (position) => sums.add(position, 100));
 * assert.equal(contours.fold(0, 1, 3, 0, (total, l, r) => total + sums.sum(l, r)), 106);
 * ```
 */
export class TreeContours {
  // The vertices are split in two again and again, always at a centroid. The halves are the groups g
  // and g ^ GROUP, and each has a position for every distance from that centroid.
  readonly #groups: Int32Array;
  // The least group of each vertex; 0 is the whole tree.
  readonly #leaves: Int32Array;
  // By vertex and then level, the distance to the centroid.
  readonly #distances: Int32Array;
  readonly #levels: number;
  #used = 2 * GROUP;
  // The row begins with a position for each vertex alone.
  #size: number;

  /** O(n log n). */
  constructor(tree: RootedTree<unknown>) {
    const n = this.#size = shapeOf(tree).size, levels = this.#levels = 32 - Math.clz32(n);
    const distances = this.#distances = int32s(n * levels);
    this.#groups = int32s(2 * n * GROUP);
    this.#leaves = int32s(n);
    forEachStacked(tree, ({ centroid, level, bounds }, stack) => {
      if (bounds.length === 1) return;
      const { vertices, depths } = stack, end = bounds[bounds.length - 1], parts = [bounds[0] - 1];
      for (let i = bounds[0]; i < end; i++) distances[vertices[i] * levels + level] = depths[i];
      for (const bound of bounds) parts.push(bound);
      this.#split(stack, parts, level, 0, bounds.length, this.#leaves[centroid]);
    });
  }

  /** The length of the row, which is O(n log n). */
  get size(): number {
    return this.#size;
  }

  /** The row in which each position has the exact sum of its vertices' values. O(n log n). */
  totals<T extends Numeric>(given: Items<T>): ColumnOf<T> {
    const values = arrayLike(given), n = this.#leaves.length;
    if (values.length !== n) refuse(`total ${values.length} values`, `the tree has ${n} vertices`);
    const wide = isWide(values), row = newColumn(wide, this.#size);
    for (let v = 0; v < n; v++) {
      const term = toTerm(wide, values[v]);
      this.forEachPosition(v, (position) => row[position] = fit(row[position] + term));
    }
    return row as ColumnOf<T>;
  }

  /** Visits the positions of vertex `v`. O(log n). */
  forEachPosition(v: number, visit: (position: number) => void): void {
    const groups = this.#groups;
    checkIndex(v, this.#leaves.length);
    visit(v);
    for (let g = this.#leaves[v]; g !== 0; g = groups[g + PARENT]) {
      visit(groups[g + START] + this.#distances[v * this.#levels + groups[g + LEVEL]]);
    }
  }

  /**
   * Folds over the non-empty ranges `[l, r)` of the vertices whose distance from `v` is in
   * `[near, far)`. `far` may be Infinity. O(log n) ranges.
   */
  fold<T>(
    v: number,
    near: number,
    far: number,
    initial: T,
    step: (result: T, l: number, r: number) => T,
  ): T {
    const groups = this.#groups;
    checkIndex(v, this.#leaves.length);
    if (!Number.isInteger(near) || Math.floor(far) !== far || near > far) {
      refuse(`use distances [${near}, ${far})`, "it needs integers with near <= far");
    }
    let result = near <= 0 && far > 0 ? step(initial, v, v + 1) : initial;
    for (let g = this.#leaves[v]; g !== 0; g = groups[g + PARENT]) {
      const gone = this.#distances[v * this.#levels + groups[g + LEVEL]], other = g ^ GROUP;
      const l = Math.max(near - gone, 0), r = Math.min(far - gone, groups[other + LENGTH]);
      if (l < r) result = step(result, groups[other + START] + l, groups[other + START] + r);
    }
    return result;
  }

  /** Visits the ranges that `fold` would. O(log n) ranges. */
  forEachRange(v: number, near: number, far: number, visit: (l: number, r: number) => void): void {
    this.fold<void>(v, near, far, undefined, (_, l, r) => visit(l, r));
  }

  // Divides `group`, which is the parts [l, r) of a piece, and returns its greatest depth.
  #split(
    stack: Stack,
    bounds: number[],
    level: number,
    l: number,
    r: number,
    group: number,
  ): number {
    const { vertices, depths } = stack, groups = this.#groups;
    let deepest = 0;
    if (r - l === 1) {
      for (let i = bounds[l]; i < bounds[r]; i++) {
        this.#leaves[vertices[i]] = group;
        deepest = Math.max(deepest, depths[i]);
      }
      return deepest;
    }
    const middle = halfway(bounds, l, r), first = this.#used;
    this.#used += 2 * GROUP;
    for (let g = first; g <= first + GROUP; g += GROUP) {
      const depth = g === first
        ? this.#split(stack, bounds, level, l, middle, g)
        : this.#split(stack, bounds, level, middle, r, g);
      groups[g + PARENT] = group;
      groups[g + LEVEL] = level;
      groups[g + START] = this.#size;
      this.#size += groups[g + LENGTH] = depth + 1;
      deepest = Math.max(deepest, depth);
    }
    return deepest;
  }
}
