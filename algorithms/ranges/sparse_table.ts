import { checkAlone, type Optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkRange } from "../internal/checks.ts";
import type { Numeric } from "../internal/wide.ts";
import type { Monoid } from "./monoid.ts";
import type { Allocate, Nodes } from "./nodes.ts";
import { type Extreme, extremes } from "./preset_nodes.ts";
import { ValueNodes } from "./value_nodes.ts";

// The identity is node 0. Two spare nodes follow it, and then the elements.
const SPARE = 2, FIRST = 4;
// The table is over blocks of 2^SHIFT elements, which makes it small enough to stay in the cache.
const SHIFT = 4, BLOCK = 16;

/**
 * Products of ranges of a fixed array, in O(1) each. Building takes O(n log n) time, and the memory
 * of about four such arrays. The table is the disjoint kind, so any monoid will do, and not only one
 * like minimum or gcd.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(SparseTable.min([5, 3, 8, 6]).prod(2, 4), 6);
 *
 * const ors = SparseTable.of([1, 2, 4], { identity: 0, combine: (a, b) => a | b });
 * assert.equal(ors.prod(1, 3), 6);
 * ```
 */
export class SparseTable<T = number> {
  /** The number of elements. */
  readonly size: number = 0;
  // After the elements come their products to the end of their block, those from its start, and the
  // rows. Row k cuts the blocks into groups of 2^k. In an even group a cell has the product from its
  // block to the group's end, and in an odd one from the group's start to its block.
  readonly #nodes: Nodes<T>;

  /** Minimums of numbers or 64-bit bigints. An empty range gives Infinity. */
  static min<T extends Numeric>(values: Items<T>): SparseTable<Extreme<T>>;
  static min(values: Items<Numeric>, ...rest: Optional): SparseTable<Numeric> {
    checkAlone(values, rest);
    return new SparseTable(arrayLike(values), extremes(false, 1));
  }

  /** Maximums of numbers or 64-bit bigints. An empty range gives -Infinity. */
  static max<T extends Numeric>(values: Items<T>): SparseTable<Extreme<T>>;
  static max(values: Items<Numeric>, ...rest: Optional): SparseTable<Numeric> {
    checkAlone(values, rest);
    return new SparseTable(arrayLike(values), extremes(false, -1));
  }

  /** A monoid of your own, over numbers, which go in a typed array, or over any other type. */
  static of<T>(values: Items<T>, monoid: Monoid<T>): SparseTable<T> {
    return new SparseTable(arrayLike(values), (count, all) => new ValueNodes(count, all, monoid));
  }

  private constructor(values: ArrayLike<T>, allocate: Allocate<Nodes<T>>) {
    const n = this.size = values.length, blocks = n >> SHIFT;
    const rows = 32 - Math.clz32(blocks), table = FIRST + 3 * n;
    const nodes = this.#nodes = allocate(table + blocks * rows, values);
    for (let i = 0; i < n; i++) nodes.write(FIRST + i, values[i]);
    for (let first = FIRST; first < FIRST + n; first += BLOCK) {
      const end = Math.min(first + BLOCK, FIRST + n);
      suffixes(nodes, first, end, n);
      prefixes(nodes, first, end, 2 * n);
    }
    for (let i = 0; i < blocks; i++) nodes.combine(table + i, FIRST + n + i * BLOCK, 0);
    for (let row = 1; row < rows; row++) {
      for (let middle = 1 << row; middle < blocks; middle += 2 << row) {
        const at = table + middle;
        suffixes(nodes, at - (1 << row), at, row * blocks);
        prefixes(nodes, at, Math.min(at + (1 << row), table + blocks), row * blocks);
      }
    }
  }

  /** The product of `[l, r)`, from left to right, or the identity if it is empty. O(1). */
  prod(l: number, r: number): T {
    const nodes = this.#nodes, n = this.size;
    checkRange(l, r, n);
    // The blocks from `first` to `last` lie between those of the range's two ends.
    const first = (l >> SHIFT) + 1, last = (r - 1 >> SHIFT) - 1;
    if (first > last + 1 || l === r) return nodes.read(this.#foldWithinBlock(l | 0, r | 0));
    const table = FIRST + 3 * n, row = table + (31 - Math.clz32(first ^ last)) * (n >> SHIFT);
    let between = first === last ? table + first : 0;
    if (first < last) nodes.combine(between = SPARE, row + first, row + last);
    nodes.combine(SPARE + 1, FIRST + n + l, between);
    nodes.combine(SPARE, SPARE + 1, FIRST + 2 * n + r - 1);
    return nodes.read(SPARE);
  }

  // Returns the node with the product.
  #foldWithinBlock(l: number, r: number): number {
    let held = l < r ? FIRST + l : 0;
    for (let spare = SPARE; ++l < r; held = spare, spare ^= 1) {
      this.#nodes.combine(spare, held, FIRST + l);
    }
    return held;
  }
}

// These two put the running products of the nodes `[first, end)` that far further on.

function suffixes(nodes: Nodes<unknown>, first: number, end: number, far: number): void {
  for (let i = end - 1, after = 0; i >= first; after = far + i--) nodes.combine(far + i, i, after);
}

function prefixes(nodes: Nodes<unknown>, first: number, end: number, far: number): void {
  for (let i = first, before = 0; i < end; before = far + i++) nodes.combine(far + i, before, i);
}
