import { checkIndex, checkRange, refuse } from "../internal/checks.ts";
import { like } from "../internal/integers.ts";
import { cells as column } from "../internal/slab.ts";
import { isWide, type Numeric, type OrInfinite, small, type Widened } from "../internal/wide.ts";
import { type Elements, sized } from "./nodes.ts";

// A node has two sides: one for its greatest elements, and one for the greatest of their negations.
// Each side keeps that value, the next lesser one, and how many elements have the first.
const HIGH = 0, LOW = 3, SECOND = 1, COUNT = 2;
// Then come the addition that its children lack, and its sum, which is `UNITS + UNIT * MULTIPLES`.
const ADD = 6, UNITS = 7, MULTIPLES = 8, STRIDE = 9, UNIT = 0x4000000;
const LEFT = 9, RIGHT = 18;
const LIMIT = 0x4000000000000;
// A leaf stands for this many elements, whose sum is therefore exact. They lie after the nodes, and
// lack what was done to the whole leaf.
const LEAF = 8;

// What the latest query found.
const found = { high: 0.5, low: 0.5, units: 0.5, multiples: 0.5 };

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
  readonly #cells!: Float64Array;
  readonly #wide: boolean;

  /** Starts from the given values, or from that many zeros. O(n). */
  constructor(elements: Elements<T>) {
    const { size, values } = sized(elements);
    if (size > 2 ** 24) refuse(`make a tree of ${size} elements`, "the most is 2^24");
    this.size = size;
    this.#wide = isWide(values);
    if (size === 0) return;
    const first = STRIDE * (2 * Math.ceil(size / LEAF) - 1);
    const cells = this.#cells = column(false, first + size);
    for (let i = 0; i < values.length; i++) cells[first + i] = admit(values[i]);
    this.#build(0, 0, size);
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
    const term = admit(delta), step = Math.abs(term);
    if (l === r) return;
    if (this.#cells[term > 0 ? HIGH : LOW] + step > LIMIT) {
      admit(this.#gather(l, r)[term > 0 ? "high" : "low"] + step);
    }
    this.#addTo(0, 0, this.size, l | 0, r | 0, term);
  }

  /** Element `i`. */
  get(i: number): Widened<T> {
    checkIndex(i, this.size);
    return this.sum(i, i + 1);
  }

  /** The sum over `[l, r)`. In a tree of numbers it throws past 2^53 - 1. */
  sum(l: number, r: number): Widened<T> {
    const { units, multiples } = this.#gather(l, r);
    const sum = this.#wide ? (BigInt(multiples) << 26n) + BigInt(units) : multiples * UNIT + units;
    return like(small(this.#wide, 0), sum) as Widened<T>;
  }

  /** The least element of `[l, r)`, or Infinity if it is empty. */
  min(l: number, r: number): OrInfinite<T> {
    return small(this.#wide && l < r, 0 - this.#gather(l, r).low);
  }

  /** The greatest element of `[l, r)`, or -Infinity if it is empty. */
  max(l: number, r: number): OrInfinite<T> {
    return small(this.#wide && l < r, this.#gather(l, r).high + 0);
  }

  // A node is known by its first cell, `at`. The root is 0, and the children follow `2 * at`.

  #build(at: number, lo: number, hi: number): void {
    if (hi - lo <= LEAF) return this.#survey(at, lo, hi);
    const mid = middle(lo, hi);
    this.#build(2 * at + LEFT, lo, mid);
    this.#build(2 * at + RIGHT, mid, hi);
    this.#pull(at);
  }

  #clamp(l: number, r: number, side: number, limit: Numeric): void {
    checkRange(l, r, this.size);
    if (limit >= LIMIT) return;
    const cap = admit(limit);
    if (l < r) this.#capIn(0, 0, this.size, l | 0, r | 0, side, cap);
  }

  #capIn(
    at: number,
    lo: number,
    hi: number,
    l: number,
    r: number,
    side: number,
    cap: number,
  ): void {
    const cells = this.#cells;
    if (cells[at + side] <= cap) return;
    if (l <= lo && hi <= r && cells[at + side + SECOND] < cap) return this.#cap(at, side, cap);
    if (hi - lo <= LEAF) {
      const first = this.#settle(at, lo, hi), sign = side === HIGH ? 1 : -1;
      for (let i = first + Math.max(l, lo); i < first + Math.min(r, hi); i++) {
        cells[i] = sign * Math.min(sign * cells[i], cap);
      }
      return this.#survey(at, lo, hi);
    }
    const mid = middle(lo, hi);
    this.#push(at, mid - lo, hi - mid);
    if (l < mid) this.#capIn(2 * at + LEFT, lo, mid, l, r, side, cap);
    if (mid < r) this.#capIn(2 * at + RIGHT, mid, hi, l, r, side, cap);
    this.#pull(at);
  }

  #addTo(at: number, lo: number, hi: number, l: number, r: number, delta: number): void {
    if (l <= lo && hi <= r) return this.#shift(at, hi - lo, delta);
    if (hi - lo <= LEAF) {
      const cells = this.#cells, first = this.#settle(at, lo, hi);
      for (let i = first + Math.max(l, lo); i < first + Math.min(r, hi); i++) cells[i] += delta;
      return this.#survey(at, lo, hi);
    }
    const mid = middle(lo, hi);
    this.#push(at, mid - lo, hi - mid);
    if (l < mid) this.#addTo(2 * at + LEFT, lo, mid, l, r, delta);
    if (mid < r) this.#addTo(2 * at + RIGHT, mid, hi, l, r, delta);
    this.#pull(at);
  }

  #gather(l: number, r: number): typeof found {
    checkRange(l, r, this.size);
    found.high = found.low = -Infinity;
    found.units = found.multiples = 0;
    if (l < r) this.#gatherIn(0, 0, this.size, l | 0, r | 0);
    return found;
  }

  #gatherIn(at: number, lo: number, hi: number, l: number, r: number): void {
    const cells = this.#cells;
    if (l <= lo && hi <= r) {
      return include(cells[at + HIGH], cells[at + LOW], cells[at + UNITS], cells[at + MULTIPLES]);
    }
    if (hi - lo <= LEAF) {
      const first = this.#settle(at, lo, hi);
      for (let i = first + Math.max(l, lo); i < first + Math.min(r, hi); i++) {
        const value = cells[i], multiples = Math.floor(value / UNIT);
        include(value, -value, value - multiples * UNIT, multiples);
      }
      return;
    }
    const mid = middle(lo, hi);
    this.#push(at, mid - lo, hi - mid);
    if (l < mid) this.#gatherIn(2 * at + LEFT, lo, mid, l, r);
    if (mid < r) this.#gatherIn(2 * at + RIGHT, mid, hi, l, r);
  }

  // Brings the elements of a leaf up to date, and returns the cell of the tree's first element.
  #settle(at: number, lo: number, hi: number): number {
    const cells = this.#cells, first = cells.length - this.size;
    const delta = cells[at + ADD], least = -cells[at + LOW], greatest = cells[at + HIGH];
    for (let i = first + lo; i < first + hi; i++) {
      cells[i] = Math.min(Math.max(cells[i] + delta, least), greatest);
    }
    cells[at + ADD] = 0;
    return first;
  }

  // Makes a leaf anew from its elements.
  #survey(at: number, lo: number, hi: number): void {
    const cells = this.#cells, from = cells.length - this.size + lo, end = from + hi - lo;
    for (let side = at + HIGH, sign = 1; sign >= -1; side += LOW, sign -= 2) {
      let top = -Infinity, second = -Infinity, count = 0;
      for (let i = from; i < end; i++) top = Math.max(top, sign * cells[i]);
      for (let i = from; i < end; i++) {
        if (sign * cells[i] === top) count++;
        else second = Math.max(second, sign * cells[i]);
      }
      cells[side] = top;
      cells[side + SECOND] = second;
      cells[side + COUNT] = count;
    }
    let sum = cells[at + UNITS] = cells[at + MULTIPLES] = 0;
    for (let i = from; i < end; i++) sum += cells[i];
    gain(cells, at, sum, 1);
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

  #shift(at: number, length: number, delta: number): void {
    const cells = this.#cells;
    cells[at + HIGH] += delta;
    cells[at + HIGH + SECOND] += delta;
    cells[at + LOW] -= delta;
    cells[at + LOW + SECOND] -= delta;
    cells[at + ADD] += delta;
    gain(cells, at, delta, length);
  }

  // Lowers the first value of a side to `limit`, which is above its second.
  #cap(at: number, side: number, limit: number): void {
    const cells = this.#cells, old = cells[at + side], other = at + LOW - side;
    gain(cells, at, side === HIGH ? limit - old : old - limit, cells[at + side + COUNT]);
    cells[at + side] = limit;
    if (cells[other] === -old) cells[other] = -limit;
    else if (cells[other + SECOND] === -old) cells[other + SECOND] = -limit;
  }

  #push(at: number, leftLength: number, rightLength: number): void {
    this.#inherit(2 * at + LEFT, leftLength, at);
    this.#inherit(2 * at + RIGHT, rightLength, at);
    this.#cells[at + ADD] = 0;
  }

  // Only where all elements are equal can additions pile up and be rounded, and there they are unused.
  #inherit(at: number, length: number, from: number): void {
    const cells = this.#cells;
    if (cells[from + SECOND] === -Infinity) return this.#fill(at, length, cells[from + HIGH]);
    if (cells[from + ADD] !== 0) this.#shift(at, length, cells[from + ADD]);
    if (cells[at + HIGH] > cells[from + HIGH]) this.#cap(at, HIGH, cells[from + HIGH]);
    if (cells[at + LOW] > cells[from + LOW]) this.#cap(at, LOW, cells[from + LOW]);
  }

  #pull(at: number): void {
    const cells = this.#cells, left = 2 * at + LEFT, right = 2 * at + RIGHT;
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

// Where a node divides. The last level fills from the left, so n leaves take the first 2n - 1 nodes.
function middle(lo: number, hi: number): number {
  const leaves = (hi - lo + LEAF - 1) / LEAF | 0, half = 1 << 30 - Math.clz32(leaves);
  return lo + LEAF * Math.min(2 * half, leaves - half);
}

function include(high: number, low: number, units: number, multiples: number): void {
  found.high = Math.max(found.high, high);
  found.low = Math.max(found.low, low);
  found.units += units;
  found.multiples += multiples;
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
