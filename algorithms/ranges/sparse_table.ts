import { checkRange } from "../internal/checks.ts";
import { maximum, minimum, type Monoid } from "./monoid.ts";
import { ValueNodes } from "./value_nodes.ts";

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
  readonly size: number;
  // Row k cuts the array into blocks of 2^k. In an even block a cell has the product from its
  // element to the block's end, and in an odd one from the block's start to its element. Two nodes
  // follow the rows: the identity, and the last result.
  readonly #nodes: ValueNodes<T>;
  readonly #end: number;

  /** Minimums of any numbers but NaN. An empty range gives Infinity. */
  static min(values: ArrayLike<number>): SparseTable {
    return new SparseTable(values, minimum());
  }

  /** Maximums of any numbers but NaN. An empty range gives -Infinity. */
  static max(values: ArrayLike<number>): SparseTable {
    return new SparseTable(values, maximum());
  }

  /** A monoid of your own, over numbers, which go in a typed array, or over any other type. */
  static of<T>(values: ArrayLike<T>, monoid: Monoid<T>): SparseTable<T> {
    return new SparseTable(values, monoid);
  }

  private constructor(values: ArrayLike<T>, monoid: Monoid<T>) {
    const n = this.size = values.length, rows = 32 - Math.clz32(Math.max(n - 1, 1));
    const nodes = this.#nodes = new ValueNodes((this.#end = n * rows) + 2, monoid);
    for (let i = 0; i < n; i++) nodes.write(i, values[i]);
    for (let row = 1; row < rows; row++) this.#fillRow(row);
  }

  /** The product of `[l, r)`, from left to right, or the identity if it is empty. O(1). */
  prod(l: number, r: number): T {
    const nodes = this.#nodes, end = this.#end;
    checkRange(l, r, this.size);
    if (r - l <= 1) return nodes.read(l === r ? end : l);
    const row = (31 - Math.clz32(l ^ r - 1)) * this.size;
    nodes.combine(end + 1, row + l, row + r - 1);
    return nodes.read(end + 1);
  }

  #fillRow(row: number): void {
    const nodes = this.#nodes, n = this.size, base = row * n, block = 1 << row, none = this.#end;
    for (let middle = block; middle < n; middle += 2 * block) {
      for (let i = middle - 1, after = none; i >= middle - block; after = base + i--) {
        nodes.combine(base + i, i, after);
      }
      for (let i = middle, before = none; i < Math.min(n, middle + block); before = base + i++) {
        nodes.combine(base + i, before, i);
      }
    }
  }
}
