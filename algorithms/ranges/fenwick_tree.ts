import type { Items } from "../internal/arrays.ts";
import { checkIndex, checkNumber, checkRange, refuse } from "../internal/checks.ts";
import { cells as column } from "../internal/slab.ts";
import { fit, fits, isWide, type Numeric, small, toTerm, type Widened } from "../internal/wide.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { sized } from "./nodes.ts";

/**
 * Range sums over an array that changes one element at a time. Sums of integers are exact: an
 * operation throws if a sum that it passes through is beyond 2^53 - 1 in size, or 64 bits in a tree
 * that starts from bigints.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = new FenwickTree([3, 1, 4, 1, 5]);
 * tree.add(1, 10);
 * assert.equal(tree.sum(1, 4), 16);
 * assert.equal(tree.maxRight(14), 2);
 * assert.equal(tree.maxRight(2, (sum) => sum < 10), 4);
 *
 * const wide = new FenwickTree(new BigInt64Array(3));
 * wide.add(1, 10n ** 18n);
 * assert.equal(wide.sum(0, 3) + 1n, 1000000000000000001n);
 * assert.equal(new FenwickTree([5, 6], 7).sum(0, 2), 4);
 * ```
 */
export class FenwickTree<T = number> {
  // Cell i holds the sum over [i & (i + 1), i + 1).
  readonly #cells: Float64Array;
  readonly #wide: boolean;
  readonly #mod: Modular | undefined;
  // What a cell can hold, less the sizes of all the terms so far. Until that is negative no sum can
  // overflow. Residues have no limit, since a sum takes too few of them.
  #room = 0.5;

  /** Starts from the given values, or from that many zeros. O(n). */
  constructor(values: number | Items<T & Numeric>);
  /** The same, with every element and sum as a residue. */
  constructor(values: number | Items<Numeric>, modulus: Modular | number);
  constructor(given: number | Items<Numeric>, modulus?: Modular | number) {
    const { size, values } = sized(given);
    const mod = this.#mod = modulus === undefined ? undefined : modularOf(modulus);
    const wide = this.#wide = !mod && isWide(values);
    // Pages that are read before they are written would be mapped twice, so the zeros are written.
    const cells = this.#cells = column(wide, size).fill(small(wide, 0));
    this.#room = mod ? Infinity : wide ? 2 ** 62 : Number.MAX_SAFE_INTEGER;
    for (let i = 0; i < values.length; i++) {
      const sum = fit(cells[i] + this.#added(values[i])), parent = i | i + 1;
      cells[i] = mod ? mod.of(sum) : sum;
      if (parent < size) cells[parent] = fit(cells[parent] + cells[i]);
    }
  }

  /** The number of elements. */
  get size(): number {
    return this.#cells.length;
  }

  /** Adds `delta` to element `i`. O(log n). */
  add(i: number, delta: Widened<T> | number): void {
    const cells = this.#cells, mod = this.#mod;
    checkIndex(i, cells.length);
    const term = this.#added(delta), size = cells.length;
    if (mod) {
      for (; i < size; i |= i + 1) cells[i] = mod.add(cells[i], term);
    } else if (this.#room >= 0) {
      for (; i < size; i |= i + 1) cells[i] += term;
    } else {
      for (let j = i; j < size; j |= j + 1) {
        const sum = cells[j] + term;
        if (!fits(sum)) this.#undo(i, j, term);
        cells[j] = sum;
      }
    }
  }

  /** Element `i`. O(log n). */
  get(i: number): Widened<T> {
    checkIndex(i, this.#cells.length);
    return this.sum(i, i + 1);
  }

  /** Makes element `i` equal to `value`. O(log n). */
  set(i: number, value: Widened<T> | number): void {
    this.add(i, this.#term(value) - (this.get(i) as number));
  }

  /** The sum over `[l, r)`. O(log n). */
  sum(l: number, r: number): Widened<T> {
    const cells = this.#cells;
    checkRange(l, r, cells.length);
    if (this.#room < 0) return checkedSum(cells, l, r, zeroCell(this.#wide)) as Widened<T>;
    if (this.#wide) return wideSum(cells, l, r, zeroCell(true)) as Widened<T>;
    // The two prefixes share the cells below the point where these walks meet.
    let sum = 0;
    for (; r > l; r &= r - 1) sum += cells[r - 1];
    for (; l > r; l &= l - 1) sum -= cells[l - 1];
    return (this.#mod ? this.#mod.of(sum) : sum) as Widened<T>;
  }

  /**
   * The greatest `r` with `sum(0, r) <= limit`, or 0 if there is none. No element may be negative.
   * Over counts, `maxRight(k)` is the `k`-th least value, from 0. O(log n).
   */
  maxRight(limit: Numeric): number;
  /**
   * The greatest `r` for which `sum(l, r)` passes `test`, as on a segment tree. Zero must pass, and
   * once a range fails so must every longer one. O(log n).
   */
  maxRight(l: number, test: (sum: Widened<T>) => boolean): number;
  maxRight(first: Numeric, test?: (sum: Widened<T>) => boolean): number {
    const cells = this.#cells, l = first as number;
    if (this.#mod) refuse("search by a sum", "residues have no order");
    if (typeof first !== "bigint") checkNumber(first);
    let r = 0, sum = small(this.#wide, 0);
    if (test) {
      if (!test(sum as Widened<T>)) {
        refuse("search the tree", "the test must pass for an empty range");
      }
      sum -= this.sum(0, l) as number;
    }
    for (let step = 2 ** 31 >>> Math.clz32(cells.length | 1); step > 0; step >>= 1) {
      if (r + step > cells.length) continue;
      const next = sum + cells[r + step - 1];
      if (test ? r + step <= l || test(fit(next) as Widened<T>) : next <= first) {
        r += step;
        sum = fit(next);
      }
    }
    return r;
  }

  #term(value: Numeric): number {
    return this.#mod ? this.#mod.of(value) : toTerm(this.#wide, value);
  }

  // As `#term`, for one that goes into the cells.
  #added(value: Numeric): number {
    const term = this.#term(value);
    if (typeof term === "number") this.#room -= Math.abs(term);
    // Converting a bigint is slow, so a small one counts as the largest of its kind.
    else this.#room -= BigInt.asIntN(36, term) === term ? 2 ** 35 : Math.abs(Number(term));
    return term;
  }

  // Takes back an addition that began at cell `i`, and throws for the cell where it overflows.
  #undo(i: number, overflowing: number, term: number): void {
    for (; i < overflowing; i |= i + 1) this.#cells[i] -= term;
    fit(this.#cells[overflowing] + term);
  }
}

let running: Float64Array[] | undefined;

// A running bigint is fast only in a cell, and a double only in a variable.
function zeroCell(wide: boolean): Float64Array {
  const cell = (running ??= [column(false, 1), column(true, 1)])[+wide];
  cell[0] = small(wide, 0);
  return cell;
}

// The walks of `sum` in a cell. Without checks V8 inlines them, and then allocates no result.

function wideSum(cells: Float64Array, l: number, r: number, sum: Float64Array): number {
  for (; r > l; r &= r - 1) sum[0] += cells[r - 1];
  for (; l > r; l &= l - 1) sum[0] -= cells[l - 1];
  return sum[0];
}

function checkedSum(cells: Float64Array, l: number, r: number, sum: Float64Array): number {
  for (; r > l; r &= r - 1) sum[0] = fit(sum[0] + cells[r - 1]);
  for (; l > r; l &= l - 1) sum[0] = fit(sum[0] - cells[l - 1]);
  return sum[0];
}
