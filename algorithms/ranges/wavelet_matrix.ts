import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkNumber, checkRange } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { fit, isWide, type Numeric, small, type Widened } from "../internal/wide.ts";
import { popcount32 } from "../numbers/bits.ts";
import { boundByOperator } from "../sequences/bounds.ts";
import { slabCompress } from "../sequences/compress.ts";

/**
 * Order statistics of the ranges of a fixed array of numbers or 64-bit bigints. Building takes
 * O(n log n), and each query O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const values = new WaveletMatrix([3, 1, 4, 1, 5, 9]);
 * assert.equal(values.kth(1, 5, 2), 4);
 * assert.equal(values.rank(0, 6, 4), 3);
 * assert.equal(values.count(0, 4, 1), 2);
 * assert.equal(values.sumLeast(2, 6, 3), 10);
 * ```
 */
export class WaveletMatrix<T extends Numeric = number> {
  /** The number of elements. */
  readonly size: number = 0;
  readonly #distinct: Float64Array;
  readonly #levels: number = 0;
  // Each level has one bit of every rank, the highest first, and passes the ranks on to the next with
  // its zeros before its ones. Its row is pairs (32 bits, the ones before them), then its zeros' count.
  // After the rows come the ranks, in their first order.
  readonly #rows: Int32Array;
  readonly #width: number = 0;
  // For each level, the prefix sums of the values in the order that it passes them on.
  #sums: Float64Array | undefined;

  constructor(values: Items<T>) {
    const { distinct, ranks } = slabCompress(arrayLike(values as Items<number>)), n = ranks.length;
    this.size = n;
    this.#distinct = distinct;
    const levels = this.#levels = 32 - Math.clz32(distinct.length);
    const width = this.#width = 2 * (n >> 5) + 3, rows = this.#rows = int32s(levels * width + n);
    rows.set(ranks, levels * width);
    let order = ranks, next = int32s(n);
    for (let row = 0, bit = levels - 1; bit >= 0; row += width, bit--) {
      const zeros = rows[row + width - 1] = n - writeRow(rows, row, order, bit), used = order;
      order = partition(order, next, bit, zeros);
      next = used;
    }
  }

  /** The `k`-th least element of `[l, r)`, from 0. */
  kth(l: number, r: number, k: number): Widened<T> {
    checkRange(l, r, this.size);
    checkIndex(k, r - l);
    const rows = this.#rows, width = this.#width, end = this.#levels * width;
    let rank = 0;
    for (let row = 0; row < end; row += width) {
      const a = onesBefore(rows, row, l), b = onesBefore(rows, row, r), zeros = r - b - l + a;
      const one = zeros - 1 - k >> 31, offset = rows[row + width - 1];
      rank = 2 * rank - one;
      k -= zeros & one;
      l = l - a & ~one | offset + a & one;
      r = r - b & ~one | offset + b & one;
    }
    return this.#distinct[rank] as Widened<T>;
  }

  /** How many elements of `[l, r)` are less than `value`. */
  rank(l: number, r: number, value: Numeric): number {
    checkArity(arguments.length, 3);
    return this.#tally(l, r, this.#bound(value, false), false);
  }

  /** How many elements of `[l, r)` equal `value`. */
  count(l: number, r: number, value: Numeric): number;
  /** How many elements of `[l, r)` are in `[lo, hi)`. */
  count(l: number, r: number, lo: Numeric, hi: Numeric): number;
  count(l: number, r: number, lo: Numeric, hi?: Numeric): number {
    if (arguments.length > 3) return Math.max(this.rank(l, r, hi!) - this.rank(l, r, lo), 0);
    checkRange(l, r, this.size);
    const rank = this.#bound(lo, false);
    return this.#distinct[rank] <= lo ? this.#tally(l, r, rank, true) : 0;
  }

  /** The greatest element of `[l, r)` that is at most `value`, if there is one. */
  floor(l: number, r: number, value: Numeric): Widened<T> | undefined {
    const k = this.#tally(l, r, this.#bound(value, true), false);
    return k > 0 ? this.kth(l, r, k - 1) : undefined;
  }

  /** The least element of `[l, r)` that is at least `value`, if there is one. */
  ceiling(l: number, r: number, value: Numeric): Widened<T> | undefined {
    const k = this.rank(l, r, value);
    return k < r - l ? this.kth(l, r, k) : undefined;
  }

  /**
   * The sum of the `k` least elements of `[l, r)`. The first call takes O(n log n) time and memory,
   * and throws if a sum of elements passes 2^53 - 1, or 64 bits for bigints.
   */
  sumLeast(l: number, r: number, k: number): Widened<T> {
    checkRange(l, r, this.size);
    checkIndex(k, r - l + 1);
    const rows = this.#rows, width = this.#width, sums = this.#sums ??= this.#prefixSums();
    const wide = isWide(sums), end = this.#levels * width;
    let sum = small(wide, 0), rank = 0;
    for (let row = 0, at = 0; row < end; row += width, at += this.size + 1) {
      const a = onesBefore(rows, row, l), b = onesBefore(rows, row, r), zeros = r - b - l + a;
      const one = zeros - 1 - k >> 31, offset = rows[row + width - 1];
      // Where the zeros are not all taken, this subtracts a cell from itself, which saves a branch.
      sum = fit(sum + fit(sums[at + (r - b & one)] - sums[at + (l - a & one)]));
      rank = 2 * rank - one;
      k -= zeros & one;
      l = l - a & ~one | offset + a & one;
      r = r - b & ~one | offset + b & one;
    }
    return (k === 0 ? sum : fit(sum + fit(small(wide, k) * this.#distinct[rank]))) as Widened<T>;
  }

  #bound(value: Numeric, after: boolean): number {
    if (typeof value !== "bigint") checkNumber(value);
    return boundByOperator(this.#distinct, this.#distinct.length, value as number, after);
  }

  // How many ranks in `[l, r)` are below `rank`, or else `equal` to it.
  #tally(l: number, r: number, rank: number, equal: boolean): number {
    checkRange(l, r, this.size);
    const rows = this.#rows, width = this.#width;
    let below = 0;
    for (let row = 0, bit = this.#levels - 1; bit >= 0 && l < r; row += width, bit--) {
      const a = onesBefore(rows, row, l), b = onesBefore(rows, row, r);
      const one = 0 - (rank >> bit & 1), offset = rows[row + width - 1];
      below += r - b - l + a & one;
      l = l - a & ~one | offset + a & one;
      r = r - b & ~one | offset + b & one;
    }
    return equal ? r - l : below;
  }

  #prefixSums(): Float64Array {
    const n = this.size, distinct = this.#distinct, levels = this.#levels, width = this.#width;
    const sums = cells(isWide(distinct), levels * (n + 1));
    let order: Int32Array = this.#rows.slice(levels * width), next = int32s(n);
    for (let level = 0; level < levels; level++) {
      const used = order;
      order = partition(order, next, levels - 1 - level, this.#rows[(level + 1) * width - 1]);
      next = used;
      for (let i = 0, at = level * (n + 1); i < n; i++, at++) {
        sums[at + 1] = fit(sums[at] + distinct[order[i]]);
      }
    }
    return sums;
  }
}

// Writes the pairs of a row from one bit of each rank, and returns how many are ones.
function writeRow(rows: Int32Array, row: number, order: Int32Array, bit: number): number {
  const n = order.length;
  let ones = 0;
  for (let start = 0; start <= n; start += 32) {
    let word = 0;
    for (let i = Math.min(start + 32, n); i-- > start;) word = word << 1 | order[i] >> bit & 1;
    rows[row + (start >> 4)] = word;
    rows[row + (start >> 4) + 1] = ones;
    ones += popcount32(word);
  }
  return ones;
}

function onesBefore(rows: Int32Array, row: number, i: number): number {
  const at = row + (i >> 5 << 1);
  return rows[at + 1] + popcount32(rows[at] & ~(-1 << i)) | 0;
}

function partition(from: Int32Array, to: Int32Array, bit: number, zeros: number): Int32Array {
  for (let i = 0, low = 0, high = zeros; i < from.length; i++) {
    const one = from[i] >> bit & 1;
    to[low ^ (low ^ high) & 0 - one] = from[i];
    low += 1 - one;
    high += one;
  }
  return to;
}
