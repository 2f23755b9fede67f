import { checkTerm } from "../internal/checks.ts";
import type { Modular } from "../modular/modular.ts";
import { FieldNodes } from "./field_nodes.ts";
import { type FieldMonoid, maximum, minimum, type Monoid, type NumberFields } from "./monoid.ts";
import { exactOrNaN } from "./nodes.ts";
import { type Elements, levelWithin, ProductTree } from "./product_tree.ts";
import { ValueNodes } from "./value_nodes.ts";

/**
 * Products of ranges, over an array that changes one element at a time. Building takes O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const lows = SegmentTree.min([5, 3, 8, 6]);
 * lows.set(1, 9);
 * assert.equal(lows.prod(1, 4), 6);
 *
 * const xors = SegmentTree.of([1, 2, 4], { identity: 0, combine: (a, b) => a ^ b });
 * assert.equal(xors.prod(0, 2), 3);
 * ```
 */
export class SegmentTree<T = number> extends ProductTree<T> {
  /** Sums: modulo `mod` if it is given, else exact, so that reading one past 2^53 - 1 throws. */
  static sum(elements: Elements<number>, mod?: Modular): SegmentTree {
    const combine = mod
      ? (a: number, b: number) => mod.add(a, b)
      : (a: number, b: number) => exactOrNaN(a + b);
    const admit = mod ? (value: number) => mod.of(value) : checkTerm;
    return new SegmentTree(elements, (n) => new ValueNodes(n, { identity: 0, combine }, admit));
  }

  /** Minimums of any numbers but NaN. The identity is Infinity. */
  static min(elements: Elements<number>): SegmentTree {
    return SegmentTree.of(elements, minimum());
  }

  /** Maximums of any numbers but NaN. The identity is -Infinity. */
  static max(elements: Elements<number>): SegmentTree {
    return SegmentTree.of(elements, maximum());
  }

  /** A monoid of your own, over numbers, which go in a typed array, or over any other type. */
  static of<T>(elements: Elements<T>, monoid: Monoid<T>): SegmentTree<T> {
    return new SegmentTree(elements, (n) => new ValueNodes(n, monoid));
  }

  /** A monoid of your own with several numeric fields, which all go in one typed array. */
  static ofFields<T extends NumberFields<T>>(
    elements: Elements<T>,
    monoid: FieldMonoid<T>,
  ): SegmentTree<T> {
    return new SegmentTree(elements, (n) => new FieldNodes(n, monoid));
  }

  protected fold(l: number, r: number): number {
    const nodes = this.nodes;
    let level = levelWithin(l, r), held = l >> level;
    for (let spare = 2 << this.height; (l += 1 << level) < r; held = spare, spare ^= 1) {
      level = levelWithin(l, r);
      nodes.combine(spare, held, l >> level);
    }
    return held;
  }

  // No node is ever out of date.
  protected push(): void {}
  protected pushDownTo(): void {}
}
