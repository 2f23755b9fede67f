import {
  checkIndex,
  checkNumber,
  checkRange,
  checkSize,
  checkTerm,
  exact,
} from "../internal/checks.ts";
import { touched } from "../internal/touched.ts";

/**
 * Range sums over an array that changes one element at a time. Sums of integers are exact: an
 * operation throws if a sum that it passes through is beyond 2^53 - 1 in size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = new FenwickTree([3, 1, 4, 1, 5]);
 * tree.add(1, 10);
 * assert.equal(tree.sum(1, 4), 16);
 * assert.equal(tree.maxRight(14), 2);
 * ```
 */
export class FenwickTree {
  // Cell i holds the sum over [i & (i + 1), i + 1).
  readonly #cells: Float64Array;

  /** Starts from the given values, or from that many zeros. O(n). */
  constructor(values: number | ArrayLike<number>) {
    if (typeof values === "number") {
      checkSize(values);
      this.#cells = touched(new Float64Array(values));
      return;
    }
    const cells = this.#cells = touched(new Float64Array(values.length));
    for (let i = 0; i < cells.length; i++) {
      const sum = cells[i] = exact(cells[i] + checkTerm(values[i])), parent = i | i + 1;
      if (parent < cells.length) cells[parent] = exact(cells[parent] + sum);
    }
  }

  /** The number of elements. */
  get size(): number {
    return this.#cells.length;
  }

  /** Adds `delta` to element `i`. O(log n). */
  add(i: number, delta: number): void {
    const cells = this.#cells;
    checkIndex(i, cells.length);
    checkTerm(delta);
    for (let j = i; j < cells.length; j |= j + 1) {
      const sum = cells[j] + delta;
      if (Math.abs(sum) > Number.MAX_SAFE_INTEGER) this.#undo(i, j, delta);
      cells[j] = sum;
    }
  }

  /** Element `i`. O(log n). */
  get(i: number): number {
    checkIndex(i, this.#cells.length);
    return this.sum(i, i + 1);
  }

  /** Makes element `i` equal to `value`. O(log n). */
  set(i: number, value: number): void {
    this.add(i, checkTerm(value) - this.get(i));
  }

  /** The sum over `[l, r)`. O(log n). */
  sum(l: number, r: number): number {
    const cells = this.#cells;
    checkRange(l, r, cells.length);
    // The two prefixes share the cells below the point where these walks meet.
    let sum = 0;
    for (; r > l; r &= r - 1) sum = exact(sum + cells[r - 1]);
    for (; l > r; l &= l - 1) sum = exact(sum - cells[l - 1]);
    return sum;
  }

  /**
   * The greatest `r` with `sum(0, r) <= limit`, or 0 if there is none. No element may be negative.
   * Over counts, `maxRight(k)` is the `k`-th least value, from 0. O(log n).
   */
  maxRight(limit: number): number {
    const cells = this.#cells;
    checkNumber(limit);
    let r = 0;
    for (let step = 2 ** 31 >>> Math.clz32(cells.length | 1), sum = 0; step > 0; step >>= 1) {
      if (r + step <= cells.length && sum + cells[r + step - 1] <= limit) {
        r += step;
        sum = exact(sum + cells[r - 1]);
      }
    }
    return r;
  }

  // Takes back an addition that began at cell `i`, and throws for the cell where it overflows.
  #undo(i: number, overflowing: number, delta: number): void {
    for (; i < overflowing; i |= i + 1) this.#cells[i] -= delta;
    exact(this.#cells[overflowing] + delta);
  }
}
