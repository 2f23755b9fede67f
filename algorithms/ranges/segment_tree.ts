import { type Optional, optional } from "../internal/arguments.ts";
import { checkIndex, checkRange } from "../internal/checks.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { fieldNodes } from "./field_nodes.ts";
import type { FieldMonoid, Monoid, NumberFields } from "./monoid.ts";
import {
  type Allocate,
  combineAll,
  type Elements,
  layOut,
  levelWithin,
  type Nodes,
} from "./nodes.ts";
import { type Extreme, extremes, type Modulus, type SumKind, sums } from "./preset_nodes.ts";
import { checkNotSearched, search } from "./search.ts";
import { ValueNodes } from "./value_nodes.ts";

/**
 * Products of ranges, over an array that changes one element at a time. Building takes O(n). The
 * presets take numbers or 64-bit bigints, and give results of the same type.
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
export class SegmentTree<T = number, Given = T> {
  /** The number of elements. */
  readonly size: number = 0;
  readonly #height: number = 0;
  readonly #nodes: Nodes<T>;
  // A tree made from a size is often filled by `set`, so only its first query combines the nodes.
  #filling: boolean;

  /**
   * Sums: modulo `modulus` if it is given, else exact, so that reading one too large throws.
   * `"bigint"` makes a tree of bigints where none is given.
   */
  static sum(elements: Elements<Numeric>, kind: "bigint"): SegmentTree<bigint, Numeric>;
  static sum(elements: Elements<Numeric>, modulus: Modulus): SegmentTree<number, Numeric>;
  static sum<T extends Numeric = number>(
    elements: Elements<T>,
  ): SegmentTree<Widened<T>, Widened<T> | number>;
  static sum(elements: Elements<number>): SegmentTree;
  static sum(elements: Elements<Numeric>, ...rest: Optional<SumKind>): SegmentTree<Numeric> {
    return new SegmentTree(elements, sums(false, optional(elements, rest)));
  }

  /** Minimums. The identity is Infinity. `"bigint"` makes a tree of bigints where none is given. */
  static min(elements: Elements<Numeric>, kind: "bigint"): SegmentTree<Numeric>;
  static min<T extends Numeric = number>(
    elements: Elements<T>,
  ): SegmentTree<Extreme<T>, Extreme<T> | number>;
  static min(elements: Elements<number>): SegmentTree;
  static min(elements: Elements<Numeric>, ...rest: Optional<"bigint">): SegmentTree<Numeric> {
    return new SegmentTree(elements, extremes(false, 1, optional(elements, rest)));
  }

  /** Maximums. The identity is -Infinity. `"bigint"` makes a tree of bigints where none is given. */
  static max(elements: Elements<Numeric>, kind: "bigint"): SegmentTree<Numeric>;
  static max<T extends Numeric = number>(
    elements: Elements<T>,
  ): SegmentTree<Extreme<T>, Extreme<T> | number>;
  static max(elements: Elements<number>): SegmentTree;
  static max(elements: Elements<Numeric>, ...rest: Optional<"bigint">): SegmentTree<Numeric> {
    return new SegmentTree(elements, extremes(false, -1, optional(elements, rest)));
  }

  /** A monoid of your own, over numbers, which go in a typed array, or over any other type. */
  static of<T>(elements: Elements<T>, monoid: Monoid<T>): SegmentTree<T> {
    return new SegmentTree(elements, (count, values) => new ValueNodes(count, values, monoid));
  }

  /** A monoid of your own with several numeric fields, which all go in one typed array. */
  static ofFields<T extends NumberFields<T>>(
    elements: Elements<T>,
    monoid: FieldMonoid<T>,
  ): SegmentTree<T> {
    return new SegmentTree(elements, (count) => fieldNodes(count, monoid));
  }

  private constructor(elements: Elements<T>, allocate: Allocate<Nodes<T>>) {
    const { size, height, nodes } = layOut(elements, allocate);
    this.size = size;
    this.#height = height;
    this.#nodes = nodes;
    this.#filling = typeof elements === "number";
    if (!this.#filling) combineAll(nodes, 1 << height);
  }

  /** Element `i`. One with fields is written to `into`, if that is given. O(1). */
  get(i: number, into?: T): T {
    checkIndex(i, this.size);
    return this.#nodes.read((1 << this.#height) + i, into);
  }

  /** Makes element `i` equal to `value`. O(log n). */
  set(i: number, value: Given): void {
    const nodes = this.#nodes;
    checkIndex(i, this.size);
    checkNotSearched(nodes);
    const leaf = (1 << this.#height) + i | 0;
    nodes.write(leaf, value as unknown as T);
    if (this.#filling) return;
    nodes.prefetch?.(leaf);
    for (let node = leaf >> 1; node > 0; node >>= 1) {
      if (nodes.combine(node, 2 * node, 2 * node + 1) === true) return;
    }
  }

  /**
   * The product of `[l, r)`, from left to right, or the identity if it is empty. One with fields is
   * a new object, unless `into` is given to hold it. O(log n).
   */
  prod(l: number, r: number, into?: T): T {
    checkRange(l, r, this.size);
    const nodes = this.#combined(), leaves = 1 << this.#height;
    if (l === r) return nodes.read(0, into);
    l = leaves + l | 0;
    r = leaves + r | 0;
    nodes.prefetch?.(l);
    nodes.prefetch?.(r - 1);
    let level = levelWithin(l, r), held = l >> level;
    for (let spare = 2 * leaves; (l += 1 << level) < r; held = spare, spare ^= 1) {
      level = levelWithin(l, r);
      nodes.combine(spare, held, l >> level);
    }
    return nodes.read(held, into);
  }

  /** The product of all the elements. O(1). */
  allProd(into?: T): T {
    return this.#combined().read(1, into);
  }

  /**
   * The greatest `r` for which the product of `[l, r)` passes `test`. The identity must pass, and
   * once a range fails so must every longer one. O(log n).
   */
  maxRight(l: number, test: (product: T) => boolean): number {
    checkIndex(l, this.size + 1);
    return search(this.#combined(), this.#height, l, this.size, test);
  }

  /** The least `l` for which the product of `[l, r)` passes `test`, as in `maxRight`. O(log n). */
  minLeft(r: number, test: (product: T) => boolean): number {
    checkIndex(r, this.size + 1);
    return search(this.#combined(), this.#height, r, 0, test);
  }

  #combined(): Nodes<T> {
    if (this.#filling) combineAll(this.#nodes, 1 << this.#height);
    this.#filling = false;
    return this.#nodes;
  }
}
