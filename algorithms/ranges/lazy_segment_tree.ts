import { type Optional, optional } from "../internal/arguments.ts";
import { checkIndex, checkRange } from "../internal/checks.ts";
import { isWide, type Numeric, type Widened } from "../internal/wide.ts";
import { AffineUpdates } from "./affine_updates.ts";
import { fieldNodes } from "./field_nodes.ts";
import type { Affine, LazyFieldMonoid, LazyMonoid, NumberFields } from "./monoid.ts";
import {
  type Allocate,
  build,
  buildOnRow,
  type Built,
  type Elements,
  type LazyNodes,
  levelWithin,
  ROW_LEVEL,
  type RowNodes,
} from "./nodes.ts";
import { ObjectNodes } from "./object_nodes.ts";
import { type Extreme, extremes, type Modulus, type SumKind, sums } from "./preset_nodes.ts";
import { checkNotSearched, search } from "./search.ts";
import { ValueNodes } from "./value_nodes.ts";

/** A lazy segment tree made by `sum`, `min` or `max`. */
export type AffineTree<T = number, Given = T> = LazySegmentTree<T, Affine<Given | number>, Given>;

/**
 * Products of ranges, over an array that changes a range at a time. Building takes O(n). The presets
 * take numbers or 64-bit bigints. They are exact: reading a result that may not be throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = LazySegmentTree.sum([1, 2, 3, 4]);
 * tree.add(0, 3, 10);
 * tree.assign(2, 4, 5);
 * assert.equal(tree.prod(1, 4), 22);
 * ```
 */
export class LazySegmentTree<T, Action, Given = T> extends AffineUpdates<Given> {
  /** The number of elements. */
  readonly size: number = 0;
  readonly #height: number = 0;
  // The level of the leaves. Where it is not 0, the elements under them are a row.
  readonly #floor: number = 0;
  readonly #nodes: RowNodes<T, Action>;

  /** Sums, as in `SegmentTree.sum`, under `add`, `assign` and `affine`. */
  static sum(elements: Elements<Numeric>, kind: "bigint"): AffineTree<bigint, Numeric>;
  static sum(elements: Elements<Numeric>, modulus: Modulus): AffineTree<number, Numeric>;
  static sum<T extends Numeric = number>(
    elements: Elements<T>,
  ): AffineTree<Widened<T>, Widened<T> | number>;
  static sum(elements: Elements<number>): AffineTree;
  static sum(elements: Elements<Numeric>, ...rest: Optional<SumKind>): AffineTree<Numeric> {
    return new LazySegmentTree(
      buildOnRow(elements, sums(true, optional(elements, rest))),
      ROW_LEVEL,
    );
  }

  /** Minimums, as in `SegmentTree.min`, under `add`, `assign` and `affine`. */
  static min(elements: Elements<Numeric>, kind: "bigint"): AffineTree<Numeric>;
  static min<T extends Numeric = number>(
    elements: Elements<T>,
  ): AffineTree<Extreme<T>, Extreme<T> | number>;
  static min(elements: Elements<number>): AffineTree;
  static min(elements: Elements<Numeric>, ...rest: Optional<"bigint">): AffineTree<Numeric> {
    return new LazySegmentTree(
      buildOnRow(elements, extremes(true, 1, optional(elements, rest))),
      ROW_LEVEL,
    );
  }

  /** Maximums, as in `SegmentTree.max`, under `add`, `assign` and `affine`. */
  static max(elements: Elements<Numeric>, kind: "bigint"): AffineTree<Numeric>;
  static max<T extends Numeric = number>(
    elements: Elements<T>,
  ): AffineTree<Extreme<T>, Extreme<T> | number>;
  static max(elements: Elements<number>): AffineTree;
  static max(elements: Elements<Numeric>, ...rest: Optional<"bigint">): AffineTree<Numeric> {
    return new LazySegmentTree(
      buildOnRow(elements, extremes(true, -1, optional(elements, rest))),
      ROW_LEVEL,
    );
  }

  /** A monoid and actions of your own: numbers, which go in typed arrays, or any other types. */
  static of<T, Action>(
    elements: Elements<T>,
    monoid: LazyMonoid<T, Action>,
  ): LazySegmentTree<T, Action> {
    const allocate: Allocate<LazyNodes<T, Action>> = (count, values) =>
      typeof monoid.identity === "number" && !isWide(values)
        ? new ValueNodes(count, values, monoid, monoid)
        : new ObjectNodes(count, monoid);
    return new LazySegmentTree(build(elements, allocate), 0);
  }

  /** A monoid and actions of your own with numeric fields, which all go in one typed array. */
  static ofFields<T extends NumberFields<T>, Action extends NumberFields<Action>>(
    elements: Elements<T>,
    monoid: LazyFieldMonoid<T, Action>,
  ): LazySegmentTree<T, Action> {
    return new LazySegmentTree(build(elements, (count) => fieldNodes(count, monoid, monoid)), 0);
  }

  private constructor(
    { size, height, nodes }: Built<LazyNodes<T, Action>>,
    floor: number,
  ) {
    super(floor > 0);
    this.size = size;
    this.#height = height;
    this.#floor = floor;
    this.#nodes = nodes as RowNodes<T, Action>;
  }

  /** Element `i`. One with fields is written to `into`, if that is given. O(log n). */
  get(i: number, into?: T): T {
    checkIndex(i, this.size);
    return this.prod(i, i + 1, into);
  }

  /** Makes element `i` equal to `value`. O(log n). */
  set(i: number, value: Given): void {
    const nodes = this.#nodes;
    checkIndex(i, this.size);
    checkNotSearched(nodes);
    const floor = this.#floor, leaf = (1 << this.#height) + i >> floor;
    for (let level = this.#height; level > floor; level--) {
      this.#push(leaf >> level - floor, level, 0);
    }
    if (floor === 0) nodes.write(leaf, value as unknown as T);
    else {
      this.#settle(leaf);
      nodes.writeItem(i | 0, value as unknown as T);
      this.#foldNode(leaf, leaf, floor, 0);
    }
    for (let node = leaf >> 1; node > 0; node >>= 1) nodes.combine(node, 2 * node, 2 * node + 1);
  }

  /** Changes each element of `[l, r)` by `action`. O(log n). */
  apply(l: number, r: number, action: Action): void {
    const nodes = this.#nodes, floor = this.#floor, leaves = 1 << this.#height;
    const spare = 2 * leaves >> floor, mask = (1 << floor) - 1;
    checkRange(l, r, this.size);
    checkNotSearched(nodes);
    nodes.writeAction(spare, action);
    if (l === r) return;
    l = leaves + l | 0;
    r = leaves + r | 0;
    nodes.prefetch?.(l);
    nodes.prefetch?.(r - 1);
    if (!nodes.commute) this.#pushCut(l, r);
    // `[first, end)` is under whole leaves.
    const first = Math.min(l + mask & ~mask, r), end = Math.max(r & ~mask, first);
    if (l < first) nodes.changeRow(l - leaves, first - leaves, spare);
    if (end < r) nodes.changeRow(end - leaves, r - leaves, spare);
    for (let level, at = first; at < end; at += 1 << level) {
      level = levelWithin(at, end);
      nodes.receive(at >> level, 1, spare, 1 << level, 0);
    }
    this.#combineCut(l, r);
  }

  /**
   * The product of `[l, r)`, from left to right, or the identity if it is empty. One with fields is
   * a new object, unless `into` is given to hold it. O(log n).
   */
  prod(l: number, r: number, into?: T): T {
    checkRange(l, r, this.size);
    const leaves = 1 << this.#height;
    return this.#nodes.read(l === r ? 0 : this.#fold(leaves + l | 0, leaves + r - 1 | 0), into);
  }

  /** The product of all the elements. O(1). */
  allProd(into?: T): T {
    return this.#nodes.read(1, into);
  }

  /**
   * The greatest `r` for which the product of `[l, r)` passes `test`. The identity must pass, and
   * once a range fails so must every longer one. O(log n).
   */
  maxRight(l: number, test: (product: T) => boolean): number {
    checkIndex(l, this.size + 1);
    return this.#search(l, this.size, test);
  }

  /** The least `l` for which the product of `[l, r)` passes `test`, as in `maxRight`. O(log n). */
  minLeft(r: number, test: (product: T) => boolean): number {
    checkIndex(r, this.size + 1);
    return this.#search(r, 0, test);
  }

  #search(start: number, limit: number, test: (product: T) => boolean): number {
    const floor = this.#floor, spare = 2 << this.#height - floor;
    return search(this.#nodes, this.#height, start, limit, test, {
      spare,
      push: (node, level) => {
        if (level > floor) this.#push(node, level, 0);
        else if (level === floor) this.#settle(node);
      },
      holder: (node, level) => level < floor ? this.#foldNode(spare, node, level, 0) : node,
    });
  }

  // Climbs from the first and the last leaf, applying each ancestor's action to the part of the
  // range under it, and returns the node with the product. So a query pushes nothing.
  #fold(first: number, last: number): number {
    const nodes = this.#nodes, height = this.#height, meeting = 32 - Math.clz32(first ^ last);
    const floor = this.#floor, forked = meeting > floor;
    let left = first, right = forked ? last : 0, spare = 2 << height - floor;
    if (floor > 0) {
      const l = first - (1 << height), r = last - (1 << height) + 1, mask = (1 << floor) - 1;
      nodes.foldRow(left = spare + 1, l, forked ? (l | mask) + 1 : r, first >> floor);
      if (forked) nodes.foldRow(right = spare + 3, r - 1 & ~mask, r, last >> floor);
    }
    nodes.prefetch?.(first);
    nodes.prefetch?.(last);
    for (let level = floor + 1; level < meeting; level++, spare ^= 1) {
      const a = first >> level - 1, b = last >> level - 1, mask = (1 << level) - 1;
      // Where the sibling is outside the range, node 0 stands in for it, which saves a branch.
      nodes.combineUnder(spare, left, a + 1 & (a & 1) - 1, a >> 1, (~first & mask) + 1);
      nodes.combineUnder(spare + 2, b - 1 & 0 - (b & 1), right, b >> 1, (last & mask) + 1);
      left = spare;
      right = spare + 2;
    }
    for (let level = Math.max(meeting, floor + 1); level <= height; level++, spare ^= 1) {
      nodes.combineUnder(spare, left, right, first >> level, last - first + 1);
      left = spare;
      right = 0;
    }
    return left;
  }

  // Hands the action of `node` to its children, of which `stale` is about to be combined anew. That
  // one goes first, so that the processor can foresee which is which.
  #push(node: number, level: number, stale: number): void {
    this.#nodes.receive(stale || 2 * node, 2, node, 1 << level - 1, stale);
    this.#nodes.clearAction(node);
  }

  // Hands the action of a leaf to its part of the row.
  #settle(leaf: number): void {
    const l = (leaf << ROW_LEVEL) - (1 << this.#height);
    this.#nodes.changeRow(l, Math.min(l + (1 << ROW_LEVEL), this.size), leaf);
    this.#nodes.clearAction(leaf);
  }

  // Gives `to` the product of the row under `node`, changed by the action at `from`.
  #foldNode(to: number, node: number, level: number, from: number): number {
    const l = Math.min((node << level) - (1 << this.#height), this.size);
    this.#nodes.foldRow(to, l, Math.min(l + (1 << level), this.size), from);
    return to;
  }

  // An end of `[l, r)` cuts through at most one node on each level. These visit each such node once.

  #pushCut(l: number, r: number): void {
    let a = cutNode(l, this.#height), b = cutNode(r, this.#height);
    for (let level = this.#height; level > this.#floor; level--) {
      const belowA = cutNode(l, level - 1), belowB = cutNode(r, level - 1);
      if (a !== 0) this.#push(a, level, belowA);
      if (b !== 0 && b !== a) this.#push(b, level, belowB);
      a = belowA;
      b = belowB;
    }
    if (a !== 0) this.#settle(a);
    if (b !== 0 && b !== a) this.#settle(b);
  }

  #combineCut(l: number, r: number): void {
    const floor = this.#floor, first = cutNode(l, floor), last = cutNode(r, floor);
    if (first !== 0) this.#foldNode(first, first, floor, first);
    if (last !== 0 && last !== first) this.#foldNode(last, last, floor, last);
    for (let level = floor + 1; level <= this.#height; level++) {
      const a = cutNode(l, level), b = cutNode(r, level);
      if (a !== 0) this.#combineChildren(a, level);
      if (b !== 0 && b !== a) this.#combineChildren(b, level);
    }
  }

  #combineChildren(node: number, level: number): void {
    const nodes = this.#nodes;
    if (nodes.commute) nodes.combineUnder(node, 2 * node, 2 * node + 1, node, 1 << level);
    else nodes.combine(node, 2 * node, 2 * node + 1);
  }
}

// The node on `level` that has leaves both before `edge` and from it on, or 0 if there is none.
function cutNode(edge: number, level: number): number {
  return (edge & (1 << level) - 1) === 0 ? 0 : edge >> level;
}
