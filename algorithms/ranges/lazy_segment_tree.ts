import { checkRange } from "../internal/checks.ts";
import type { Modular } from "../modular/modular.ts";
import { type Affine, ExtremeNodes, ModularSumNodes, SumNodes } from "./affine_nodes.ts";
import { LazyFieldNodes } from "./field_nodes.ts";
import type { LazyFieldMonoid, LazyMonoid, NumberFields } from "./monoid.ts";
import type { LazyNodes } from "./nodes.ts";
import { type Elements, levelWithin, ProductTree } from "./product_tree.ts";
import { LazyValueNodes } from "./value_nodes.ts";

/**
 * Products of ranges, over an array that changes a range at a time. Building takes O(n). The
 * presets are exact: reading a result throws if a value on the way to it passed 2^53 - 1 in size.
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
export class LazySegmentTree<T, Action> extends ProductTree<T, LazyNodes<T, Action>> {
  /** Whether all the actions so far commute, so that a new one need not push the others down. */
  protected commutes = false;

  /** Sums, modulo `mod` if it is given, under `add`, `assign` and `affine`. */
  static sum(elements: Elements<number>, mod?: Modular): AffineTree {
    return new AffineTree(elements, (n) => mod ? new ModularSumNodes(n, mod) : new SumNodes(n));
  }

  /** Minimums under `add`, `assign` and `affine`. The identity is Infinity. */
  static min(elements: Elements<number>): AffineTree {
    return new AffineTree(elements, (n) => new ExtremeNodes(n, 1));
  }

  /** Maximums under `add`, `assign` and `affine`. The identity is -Infinity. */
  static max(elements: Elements<number>): AffineTree {
    return new AffineTree(elements, (n) => new ExtremeNodes(n, -1));
  }

  /** A monoid and actions of your own: numbers, which go in typed arrays, or any other types. */
  static of<T, Action>(
    elements: Elements<T>,
    monoid: LazyMonoid<T, Action>,
  ): LazySegmentTree<T, Action> {
    return new LazySegmentTree(elements, (n) => new LazyValueNodes(n, monoid));
  }

  /** A monoid and actions of your own with numeric fields, which all go in one typed array. */
  static ofFields<T extends NumberFields<T>, Action extends NumberFields<Action>>(
    elements: Elements<T>,
    monoid: LazyFieldMonoid<T, Action>,
  ): LazySegmentTree<T, Action> {
    return new LazySegmentTree(elements, (n) => new LazyFieldNodes(n, monoid));
  }

  protected constructor(elements: Elements<T>, allocate: (count: number) => LazyNodes<T, Action>) {
    super(elements, allocate);
    for (let node = (1 << this.height) - 1; node > 0; node--) this.nodes.clearAction(node);
  }

  /** Changes each element of `[l, r)` by `action`. O(log n). */
  apply(l: number, r: number, action: Action): void {
    checkRange(l, r, this.size);
    const leaves = 1 << this.height, spare = 2 * leaves;
    this.nodes.writeAction(spare, action);
    if (l === r) return;
    l = leaves + l | 0;
    r = leaves + r | 0;
    if (!this.commutes) this.#pushCut(l, r);
    for (let at = l, level; at < r; at += 1 << level) {
      level = levelWithin(at, r);
      this.nodes.receive(at >> level, (at >> level) + 1, spare, 1 << level);
    }
    this.#combineCut(l, r);
  }

  // Climbs from both ends, applying each ancestor's action to the part of the range under it.
  // Nothing is pushed, so a query writes to no node of the tree.
  protected fold(l: number, r: number): number {
    const nodes = this.nodes, height = this.height, last = r - 1;
    const meeting = 32 - Math.clz32(l ^ last);
    let left = l, right = meeting === 0 ? 0 : last, spare = 2 << height;
    for (let level = 1; level < meeting; level++, spare ^= 1) {
      const a = l >> level - 1, b = last >> level - 1, mask = (1 << level) - 1;
      // Where the sibling is outside the range, node 0 stands in for it, which saves a branch.
      nodes.combineUnder(spare, left, a + 1 & (a & 1) - 1, a >> 1, (~l & mask) + 1);
      nodes.combineUnder(spare + 2, b - 1 & 0 - (b & 1), right, b >> 1, (last & mask) + 1);
      left = spare;
      right = spare + 2;
    }
    for (let level = Math.max(meeting, 1); level <= height; level++, spare ^= 1) {
      nodes.combineUnder(spare, left, right, l >> level, r - l);
      left = spare;
      right = 0;
    }
    return left;
  }

  protected push(node: number, level: number): void {
    this.nodes.receive(2 * node, 2 * node + 2, node, 1 << level - 1);
    this.nodes.clearAction(node);
  }

  protected pushDownTo(leaf: number): void {
    for (let level = this.height; level > 0; level--) this.push(leaf >> level, level);
  }

  // The two methods below visit, once each, the nodes that an end of `[l, r)` cuts through.

  #pushCut(l: number, r: number): void {
    for (let level = this.height; level > 0; level--) {
      const a = cutNode(l, level), b = cutNode(r, level);
      if (a !== 0) this.push(a, level);
      if (b !== 0 && b !== a) this.push(b, level);
    }
  }

  #combineCut(l: number, r: number): void {
    for (let level = 1; level <= this.height; level++) {
      const a = cutNode(l, level), b = cutNode(r, level);
      if (a !== 0) this.#combineChildren(a, level);
      if (b !== 0 && b !== a) this.#combineChildren(b, level);
    }
  }

  #combineChildren(node: number, level: number): void {
    if (this.commutes) this.nodes.combineUnder(node, 2 * node, 2 * node + 1, node, 1 << level);
    else this.nodes.combine(node, 2 * node, 2 * node + 1);
  }
}

// The node on `level` that has leaves both before `edge` and from it on, or 0 if there is none.
function cutNode(edge: number, level: number): number {
  return (edge & (1 << level) - 1) === 0 ? 0 : edge >> level;
}

/** A preset lazy segment tree. Its three kinds of update can be mixed freely, and take O(log n). */
export class AffineTree extends LazySegmentTree<number, Affine> {
  readonly #action: Affine = { mul: 1, add: 0 };
  protected override commutes = true;

  override apply(l: number, r: number, action: Affine): void {
    if (action.mul !== 1) this.commutes = false;
    super.apply(l, r, action);
  }

  /** Adds `delta` to each element of `[l, r)`. */
  add(l: number, r: number, delta: number): void {
    this.affine(l, r, 1, delta);
  }

  /** Makes each element of `[l, r)` equal to `value`. */
  assign(l: number, r: number, value: number): void {
    this.affine(l, r, 0, value);
  }

  /** Turns each element `x` of `[l, r)` into `mul * x + add`. */
  affine(l: number, r: number, mul: number, add: number): void {
    this.#action.mul = mul;
    this.#action.add = add;
    this.apply(l, r, this.#action);
  }
}
