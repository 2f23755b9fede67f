import { checkAlone, type Optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkRange } from "../internal/checks.ts";
import type { Numeric } from "../internal/wide.ts";
import type { Monoid } from "./monoid.ts";
import type { Allocate, Nodes } from "./nodes.ts";
import { type Extreme, extremes } from "./preset_nodes.ts";
import { ValueNodes } from "./value_nodes.ts";

// The identity is node 0. Then come the last result, and the rows.
const RESULT = 1, FIRST = 2;

/**
 * Products of ranges of a fixed array, in O(1) each. Building takes O(n log n) time and memory. The
 * table is the disjoint kind, so any monoid will do, and not only one like minimum or gcd.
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
  // Row k cuts the array into blocks of 2^k. In an even block a cell has the product from its
  // element to the block's end, and in an odd one from the block's start to its element.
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
    const n = this.size = values.length, rows = 32 - Math.clz32(Math.max(n - 1, 1));
    const nodes = this.#nodes = allocate(FIRST + n * rows, values);
    for (let i = 0; i < n; i++) nodes.write(FIRST + i, values[i]);
    for (let row = 1; row < rows; row++) this.#fillRow(row);
  }

  /** The product of `[l, r)`, from left to right, or the identity if it is empty. O(1). */
  prod(l: number, r: number): T {
    const nodes = this.#nodes;
    checkRange(l, r, this.size);
    if (r - l <= 1) return nodes.read(l === r ? 0 : FIRST + l);
    const row = FIRST + (31 - Math.clz32(l ^ r - 1)) * this.size;
    nodes.combine(RESULT, row + l, row + r - 1);
    return nodes.read(RESULT);
  }

  #fillRow(row: number): void {
    const nodes = this.#nodes, n = this.size, base = FIRST + row * n, block = 1 << row;
    for (let middle = block; middle < n; middle += 2 * block) {
      for (let i = middle - 1, after = 0; i >= middle - block; after = base + i--) {
        nodes.combine(base + i, FIRST + i, after);
      }
      for (let i = middle, before = 0; i < Math.min(n, middle + block); before = base + i++) {
        nodes.combine(base + i, before, FIRST + i);
      }
    }
  }
}
