import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkNumber, checkRange } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { fit, isWide, type Numeric, small, type Widened } from "../internal/wide.ts";
import { popcount32 } from "../numbers/bits.ts";
import { boundByOperator } from "../sequences/bounds.ts";
import { slabCompress } from "../sequences/compress.ts";

type Column = ArrayLike<number>;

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
  readonly #distinct: Column;
  // Each level has one bit of every rank, the highest first, and passes the ranks on to the next with
  // its zeros before its ones. Its row is pairs: 32 bits, and where the first one among them goes.
  readonly #rows: Column;
  // For each level, the prefix sums of the values in the order that it passes them on.
  #sums: Float64Array | undefined;

  constructor(values: Items<T>) {
    const { distinct, ranks } = slabCompress(arrayLike(values as Items<number>)), n = ranks.length;
    const levels = levelsFor(distinct), width = rowWidth(n), rows = int32s(levels * width);
    let order = ranks, next = int32s(n);
    for (let row = 0, bit = levels - 1; bit >= 0; row += width, bit--) {
      const used = order;
      order = partition(order, next, bit, writeRow(rows, row, order, bit));
      next = used;
    }
    this.size = n;
    this.#distinct = n > 0 && n < 32 ? plain(distinct) : distinct;
    this.#rows = n < 32 ? plain(rows) : rows;
  }

  /** The `k`-th least element of `[l, r)`, from 0. */
  kth(l: number, r: number, k: number): Widened<T> {
    checkRange(l, r, this.size);
    checkIndex(k, r - l);
    return this.#distinct[this.#kthRank(l, r, k)] as Widened<T>;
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
    const rows = this.#rows, width = rowWidth(this.size), sums = this.#sums ??= this.#prefixSums();
    const wide = isWide(sums);
    let sum = small(wide, 0), rank = 0;
    for (let row = 0, at = 0; row < rows.length; row += width, at += this.size + 1) {
      const a = placeOfOne(rows, row, l), b = placeOfOne(rows, row, r), zeros = r - b - l + a;
      const one = zeros - 1 - k >> 31, offset = rows[row + 1];
      // Where the zeros are not all taken, this subtracts a cell from itself, which saves a branch.
      sum = fit(sum + fit(sums[at + (r - b + offset & one)] - sums[at + (l - a + offset & one)]));
      rank = 2 * rank - one;
      k -= zeros & one;
      l = l - a + offset & ~one | a & one;
      r = r - b + offset & ~one | b & one;
    }
    return (k === 0 ? sum : fit(sum + fit(small(wide, k) * this.#distinct[rank]))) as Widened<T>;
  }

  #kthRank(l: number, r: number, k: number): number {
    const rows = this.#rows, width = rowWidth(this.size);
    let rank = 0;
    for (let row = 0; row < rows.length; row += width) {
      const a = placeOfOne(rows, row, l), b = placeOfOne(rows, row, r), zeros = r - b - l + a;
      const one = zeros - 1 - k >> 31, offset = rows[row + 1];
      rank = 2 * rank - one;
      k -= zeros & one;
      l = l - a + offset & ~one | a & one;
      r = r - b + offset & ~one | b & one;
    }
    return rank;
  }

  #bound(value: Numeric, after: boolean): number {
    if (typeof value !== "bigint") checkNumber(value);
    return boundByOperator(this.#distinct, this.#distinct.length, value as number, after);
  }

  // How many ranks in `[l, r)` are below `rank`, or else `equal` to it.
  #tally(l: number, r: number, rank: number, equal: boolean): number {
    checkRange(l, r, this.size);
    const rows = this.#rows, width = rowWidth(this.size);
    let below = 0;
    for (let row = 0, bit = levelsFor(this.#distinct) - 1; bit >= 0 && l < r; row += width, bit--) {
      const a = placeOfOne(rows, row, l), b = placeOfOne(rows, row, r);
      const one = 0 - (rank >> bit & 1), offset = rows[row + 1];
      below += r - b - l + a & one;
      l = l - a + offset & ~one | a & one;
      r = r - b + offset & ~one | b & one;
    }
    return equal ? r - l : below;
  }

  #prefixSums(): Float64Array {
    const n = this.size, distinct = this.#distinct, levels = levelsFor(distinct);
    const sums = cells(isWide(distinct), levels * (n + 1));
    let order = int32s(n), next = int32s(n);
    for (let i = 0; i < n; i++) order[i] = this.#kthRank(i, i + 1, 0);
    for (let level = 0; level < levels; level++) {
      const used = order;
      order = partition(order, next, levels - 1 - level, this.#rows[level * rowWidth(n) + 1]);
      next = used;
      for (let i = 0, at = level * (n + 1); i < n; i++, at++) {
        sums[at + 1] = fit(sums[at] + distinct[order[i]]);
      }
    }
    return sums;
  }
}

// There is room for the rank after the last, which a large value has.
function levelsFor(distinct: Column): number {
  return 32 - Math.clz32(distinct.length);
}

function rowWidth(size: number): number {
  return 2 * (size >> 5) + 2;
}

// A plain array has half the header of a typed one, which is most of the memory of a short column.
function plain(column: Column): number[] {
  const copy = new Array(column.length);
  for (let i = 0; i < column.length; i++) copy[i] = column[i];
  return copy;
}

// Writes the pairs of a row from one bit of each rank, and returns how many are zeros.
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
  for (let at = row + rowWidth(n) - 1; at > row; at -= 2) rows[at] += n - ones;
  return n - ones;
}

// Where in the next level the first one from `i` on goes.
function placeOfOne(rows: Column, row: number, i: number): number {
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
