import { arrayLike } from "../internal/arrays.ts";
import { checkIndex, checkRange, checkSize, refuse } from "../internal/checks.ts";
import { like } from "../internal/integers.ts";
import { cells as column } from "../internal/slab.ts";
import { isWide, type Numeric, type OrInfinite, small, type Widened } from "../internal/wide.ts";
import type { Elements } from "./nodes.ts";

// A node has two sides: one for its greatest elements, and one for the greatest of their negations.
// Each side keeps that value, the next lesser one, and how many elements have the first.
const HIGH = 0, LOW = 3, SECOND = 1, COUNT = 2;
// Then come the addition that its children lack, and its sum, which is `UNITS + UNIT * MULTIPLES`.
const ADD = 6, UNITS = 7, MULTIPLES = 8, STRIDE = 9, UNIT = 0x4000000;
const LIMIT = 0x4000000000000;

/**
 * Sums, minimums and maximums of ranges, while ranges are capped from above or below, added to and
 * assigned. It holds up to 2^24 integers, each within 2^50 in size. Sums are exact: they are bigints
 * if it was built from bigints. A change takes an amortised O(log² n), and a query O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = new SegmentTreeBeats([5, 1, 9, 4]);
 * tree.chmin(0, 4, 4);
 * tree.chmax(0, 2, 3);
 * tree.add(1, 4, 10);
 * assert.deepEqual([tree.sum(0, 4), tree.min(1, 4)], [45, 13]);
 * ```
 */
export class SegmentTreeBeats<T extends Numeric = number> {
  /** The number of elements. */
  readonly size: number = 0;
  readonly #cells: Float64Array;
  readonly #wide: boolean;

  /** Starts from the given values, or from that many zeros. O(n). */
  constructor(elements: Elements<T>) {
    const counted = typeof elements === "number", values = counted ? [] : arrayLike(elements);
    const size = counted ? elements : values.length;
    checkSize(size);
    if (size > 2 ** 24) refuse(`make a tree of ${size} elements`, "the most is 2^24");
    this.size = size | 0;
    this.#wide = isWide(values);
    this.#cells = column(false, STRIDE * 2 * Math.max(size, 1));
    if (size > 0) this.#build(counted ? undefined : values, STRIDE, 0, size | 0);
  }

  /** Lowers each element of `[l, r)` that is above `limit` to it. */
  chmin(l: number, r: number, limit: Numeric): void {
    this.#clamp(l, r, HIGH, limit);
  }

  /** Raises each element of `[l, r)` that is below `limit` to it. */
  chmax(l: number, r: number, limit: Numeric): void {
    this.#clamp(l, r, LOW, -limit);
  }

  /** Makes each element of `[l, r)` equal to `value`. */
  assign(l: number, r: number, value: Numeric): void {
    this.chmin(l, r, admit(value));
    this.chmax(l, r, value);
  }

  /** Adds `delta` to each element of `[l, r)`. */
  add(l: number, r: number, delta: Numeric): void {
    checkRange(l, r, this.size);
    const term = admit(delta), side = term > 0 ? HIGH : LOW, step = Math.abs(term);
    if (l === r) return;
    if (this.#cells[STRIDE + side] + step > LIMIT) admit(this.#gather(l, r)[side] + step);
    this.#cells[ADD] = term;
    this.#addTo(STRIDE, 0, this.size, l | 0, r | 0);
  }

  /** Element `i`. */
  get(i: number): Widened<T> {
    checkIndex(i, this.size);
    return this.sum(i, i + 1);
  }

  /** The sum over `[l, r)`. In a tree of numbers it throws past 2^53 - 1. */
  sum(l: number, r: number): Widened<T> {
    const cells = this.#gather(l, r), units = cells[UNITS], multiples = cells[MULTIPLES];
    const sum = this.#wide ? (BigInt(multiples) << 26n) + BigInt(units) : multiples * UNIT + units;
    return like(small(this.#wide, 0), sum) as Widened<T>;
  }

  /** The least element of `[l, r)`, or Infinity if it is empty. */
  min(l: number, r: number): OrInfinite<T> {
    return small(this.#wide && l < r, 0 - this.#gather(l, r)[LOW]);
  }

  /** The greatest element of `[l, r)`, or -Infinity if it is empty. */
  max(l: number, r: number): OrInfinite<T> {
    return small(this.#wide && l < r, this.#gather(l, r)[HIGH] + 0);
  }

  // A node is known by its first cell, `at`. Node 0 holds an operation's argument or its result.

  #build(values: ArrayLike<Numeric> | undefined, at: number, lo: number, hi: number): void {
    if (hi - lo === 1) return this.#fill(at, 1, values ? admit(values[lo]) : 0);
    const mid = middle(lo, hi);
    this.#build(values, 2 * at, lo, mid);
    this.#build(values, 2 * at + STRIDE, mid, hi);
    this.#pull(at);
  }

  #clamp(l: number, r: number, side: number, limit: Numeric): void {
    checkRange(l, r, this.size);
    if (limit >= LIMIT) return;
    this.#cells[side] = admit(limit);
    if (l < r) this.#capIn(STRIDE, 0, this.size, l | 0, r | 0, side);
  }

  #capIn(at: number, lo: number, hi: number, l: number, r: number, side: number): void {
    const cells = this.#cells;
    if (cells[at + side] <= cells[side]) return;
    if (l <= lo && hi <= r && cells[at + side + SECOND] < cells[side]) {
      return this.#cap(at, side, 0);
    }
    const mid = middle(lo, hi);
    this.#push(at, mid - lo, hi - mid);
    if (l < mid) this.#capIn(2 * at, lo, mid, l, r, side);
    if (mid < r) this.#capIn(2 * at + STRIDE, mid, hi, l, r, side);
    this.#pull(at);
  }

  #addTo(at: number, lo: number, hi: number, l: number, r: number): void {
    if (l <= lo && hi <= r) return this.#shift(at, hi - lo, 0);
    const mid = middle(lo, hi);
    this.#push(at, mid - lo, hi - mid);
    if (l < mid) this.#addTo(2 * at, lo, mid, l, r);
    if (mid < r) this.#addTo(2 * at + STRIDE, mid, hi, l, r);
    this.#pull(at);
  }

  #gather(l: number, r: number): Float64Array {
    checkRange(l, r, this.size);
    const cells = this.#cells;
    cells[HIGH] = cells[LOW] = -Infinity;
    cells[UNITS] = cells[MULTIPLES] = 0;
    if (l < r) this.#gatherIn(STRIDE, 0, this.size, l | 0, r | 0);
    return cells;
  }

  #gatherIn(at: number, lo: number, hi: number, l: number, r: number): void {
    const cells = this.#cells;
    if (l <= lo && hi <= r) {
      cells[HIGH] = Math.max(cells[HIGH], cells[at + HIGH]);
      cells[LOW] = Math.max(cells[LOW], cells[at + LOW]);
      cells[UNITS] += cells[at + UNITS];
      cells[MULTIPLES] += cells[at + MULTIPLES];
      return;
    }
    const mid = middle(lo, hi);
    this.#push(at, mid - lo, hi - mid);
    if (l < mid) this.#gatherIn(2 * at, lo, mid, l, r);
    if (mid < r) this.#gatherIn(2 * at + STRIDE, mid, hi, l, r);
  }

  #fill(at: number, length: number, value: number): void {
    const cells = this.#cells;
    cells[at + HIGH] = value;
    cells[at + LOW] = -value;
    cells[at + HIGH + SECOND] = cells[at + LOW + SECOND] = -Infinity;
    cells[at + HIGH + COUNT] = cells[at + LOW + COUNT] = length;
    cells[at + ADD] = cells[at + UNITS] = cells[at + MULTIPLES] = 0;
    gain(cells, at, value, length);
  }

  // Adds the addition of the node `from`.
  #shift(at: number, length: number, from: number): void {
    const cells = this.#cells, delta = cells[from + ADD];
    cells[at + HIGH] += delta;
    cells[at + HIGH + SECOND] += delta;
    cells[at + LOW] -= delta;
    cells[at + LOW + SECOND] -= delta;
    cells[at + ADD] += delta;
    gain(cells, at, delta, length);
  }

  // Lowers the first value of a side to that of the node `from`, which is above its second.
  #cap(at: number, side: number, from: number): void {
    const cells = this.#cells, old = cells[at + side], limit = cells[from + side];
    const other = at + LOW - side;
    gain(cells, at, side === HIGH ? limit - old : old - limit, cells[at + side + COUNT]);
    cells[at + side] = limit;
    if (cells[other] === -old) cells[other] = -limit;
    else if (cells[other + SECOND] === -old) cells[other + SECOND] = -limit;
  }

  #push(at: number, leftLength: number, rightLength: number): void {
    this.#inherit(2 * at, leftLength, at);
    this.#inherit(2 * at + STRIDE, rightLength, at);
    this.#cells[at + ADD] = 0;
  }

  // Only where all elements are equal can additions pile up and be rounded, and there they are unused.
  #inherit(at: number, length: number, from: number): void {
    const cells = this.#cells;
    if (cells[from + SECOND] === -Infinity) return this.#fill(at, length, cells[from + HIGH]);
    if (cells[from + ADD] !== 0) this.#shift(at, length, from);
    if (cells[at + HIGH] > cells[from + HIGH]) this.#cap(at, HIGH, from);
    if (cells[at + LOW] > cells[from + LOW]) this.#cap(at, LOW, from);
  }

  #pull(at: number): void {
    const cells = this.#cells, left = 2 * at, right = left + STRIDE;
    cells[at + UNITS] = cells[left + UNITS] + cells[right + UNITS];
    cells[at + MULTIPLES] = cells[left + MULTIPLES] + cells[right + MULTIPLES];
    for (let side = HIGH; side <= LOW; side += LOW) {
      const i = left + side, j = right + side, a = cells[i], b = cells[j];
      const hasA = +(a >= b), hasB = +(b >= a);
      cells[at + side] = cells[j - STRIDE * hasA];
      cells[at + side + SECOND] = Math.max(cells[i + hasA], cells[j + hasB]);
      cells[at + side + COUNT] = hasA * cells[i + COUNT] + hasB * cells[j + COUNT];
    }
  }
}

// Where a node divides. The last level fills from the left, so n elements take the nodes below 2n.
function middle(lo: number, hi: number): number {
  const half = 1 << 30 - Math.clz32(hi - lo);
  return Math.min(lo + 2 * half, hi - half);
}

// Adds `delta * times` to a node's sum.
function gain(cells: Float64Array, at: number, delta: number, times: number): void {
  const multiples = Math.floor(delta / UNIT);
  const units = cells[at + UNITS] + (delta - multiples * UNIT) * times;
  const carry = Math.floor(units / UNIT);
  cells[at + UNITS] = units - carry * UNIT;
  cells[at + MULTIPLES] += multiples * times + carry;
}

function admit(value: Numeric): number {
  const number = typeof value === "bigint" ? Number(value) : value;
  if (!Number.isInteger(number) || Math.abs(number) > LIMIT) {
    refuse(`use ${value}`, "the elements of a SegmentTreeBeats are integers within 2^50 in size");
  }
  return number;
}
