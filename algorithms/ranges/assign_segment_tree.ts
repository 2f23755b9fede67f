import { checkIndex, checkRange } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { FieldMonoid, Monoid, NumberFields } from "./monoid.ts";
import { fieldKind, type NodeKind, valueKind } from "./node_kinds.ts";
import {
  build,
  type Elements,
  levelWithin,
  type LinkedNodes,
  sized,
  SPARE_NODES,
} from "./nodes.ts";
import { FEW, ShortList } from "./short_list.ts";

/**
 * Products of ranges under any monoid, while whole ranges are assigned one value. It needs no formula
 * for a power, as a `LazySegmentTree` would. Building takes O(n), and the rest an amortised O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const text = AssignSegmentTree.of("abcde", { identity: "", combine: (a, b) => a + b });
 * text.assign(1, 4, "x");
 * assert.equal(text.prod(2, 5), "xxe");
 * ```
 */
export class AssignSegmentTree<T> {
  /** The number of elements. */
  readonly size: number = 0;
  // The elements, if they are few. There are then no nodes.
  readonly #short: ShortList<T, never> | undefined;
  readonly #height: number = 0;
  // After the tree and its two spare nodes come rows of powers: value^1, value^2, value^4, ...
  readonly #nodes!: LinkedNodes<T, never>;
  // For each node, the row of the value that its children have yet to be assigned, or 0.
  readonly #rows!: Int32Array;
  #used = 0;

  /** A monoid over numbers, which go in a typed array, or over any other type. */
  static of<T>(elements: Elements<T>, monoid: Monoid<T>): AssignSegmentTree<T> {
    return new AssignSegmentTree(elements, valueKind<T, never>(monoid));
  }

  /** A monoid with several numeric fields, which all go in one typed array. */
  static ofFields<T extends NumberFields<T>>(
    elements: Elements<T>,
    monoid: FieldMonoid<T>,
  ): AssignSegmentTree<T> {
    return new AssignSegmentTree(elements, fieldKind<T, never>(monoid));
  }

  private constructor(elements: Elements<T>, kind: NodeKind<T, never>) {
    const { size, values } = sized(elements);
    this.size = size;
    if (size <= FEW) {
      this.#short = new ShortList(kind, values, size);
      return;
    }
    const withRows = (count: number) => kind.allocate(2 * (count - SPARE_NODES) + 2, values);
    const { height, nodes } = build(values.length > 0 ? values : size, withRows);
    this.#height = height;
    this.#nodes = nodes;
    this.#rows = int32s(1 << height);
  }

  /** Element `i`. One with fields is written to `into`, if that is given. */
  get(i: number, into?: T): T {
    checkIndex(i, this.size);
    return this.prod(i, i + 1, into);
  }

  /** Makes element `i` equal to `value`. */
  set(i: number, value: T): void {
    checkIndex(i, this.size);
    this.assign(i, i + 1, value);
  }

  /** Makes each element of `[l, r)` equal to `value`. */
  assign(l: number, r: number, value: T): void {
    checkRange(l, r, this.size);
    if (this.#short) return this.#short.fill(l, r, value);
    const nodes = this.#nodes, height = this.#height, leaves = 1 << height;
    // Once the rows are used up, every value goes down to the leaves, which frees them all.
    if (this.#used + height >= 2 * leaves) {
      for (let node = 1; node < leaves; node++) this.#push(node, height - 31 + Math.clz32(node));
      this.#used = 0;
    }
    const row = 2 * leaves + 2 + this.#used, powers = 32 - Math.clz32(r - l);
    nodes.write(row, value);
    if (l === r) return;
    for (let k = 1; k < powers; k++) nodes.combine(row + k, row + k - 1, row + k - 1);
    this.#used += powers;
    this.#pushCut(l = leaves + l | 0, r = leaves + r | 0);
    for (let level, at = l; at < r; at += 1 << level) {
      level = levelWithin(at, r);
      this.#receive(at >> level, level, row);
    }
    for (let level = 1; level <= height; level++) {
      const a = l >> level, b = r >> level, cutsA = a << level !== l;
      if (cutsA) nodes.combine(a, 2 * a, 2 * a + 1);
      if (b << level !== r && !(cutsA && a === b)) nodes.combine(b, 2 * b, 2 * b + 1);
    }
  }

  /** The product of `[l, r)`, from left to right, or the identity if it is empty. */
  prod(l: number, r: number, into?: T): T {
    checkRange(l, r, this.size);
    if (this.#short) return this.#short.prod(l, r, into);
    const nodes = this.#nodes, leaves = 1 << this.#height;
    this.#pushCut(l = leaves + l | 0, r = leaves + r | 0);
    let held = 0;
    for (let level, spare = 2 * leaves; l < r; l += 1 << level, held = spare, spare ^= 1) {
      level = levelWithin(l, r);
      nodes.combine(spare, held, l >> level);
    }
    return nodes.read(held, into);
  }

  /** The product of all the elements. O(1). */
  allProd(into?: T): T {
    return this.#short ? this.prod(0, this.size, into) : this.#nodes.read(1, into);
  }

  #receive(node: number, level: number, row: number): void {
    this.#nodes.copy(node, row + level);
    if (level > 0) this.#rows[node] = row;
  }

  #push(node: number, level: number): void {
    const row = this.#rows[node];
    if (row === 0) return;
    this.#receive(2 * node, level - 1, row);
    this.#receive(2 * node + 1, level - 1, row);
    this.#rows[node] = 0;
  }

  // Pushes the nodes that an end of `[l, r)` cuts through.
  #pushCut(l: number, r: number): void {
    for (let level = this.#height; level > 0; level--) {
      if (l >> level << level !== l) this.#push(l >> level, level);
      if (r >> level << level !== r) this.#push(r >> level, level);
    }
  }
}
