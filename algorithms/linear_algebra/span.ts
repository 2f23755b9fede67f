import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";

/** Elements of a field, in the array that its `zeros` makes. Element `i` rounds to cell `i`. */
export type Vector = Int32Array | Float64Array;

/** A field's arithmetic, in place on element `i` of `a`. Only `set` checks its argument. */
export interface Field {
  zeros(length: number): Vector;
  set(a: Vector, i: number, value: Integer): void;
  copy(a: Vector, i: number, b: Vector, j: number): void;
  invert(a: Vector, i: number): void;
  multiply(a: Vector, i: number, b: Vector, j: number): void;
  /**
   * Takes from element `at` the sum of `a[i + k] * b[j + k]` for `k` in `[0, length)`. If the result
   * `decides` no rank, it is not taken for 0 just because it is small.
   */
  subtractDot(
    a: Vector,
    at: number,
    i: number,
    b: Vector,
    j: number,
    length: number,
    decides: boolean,
  ): void;
  negative(value: number): number;
  /** How good a pivot `value` makes at this `position` of a vector: 0 only if it is 0. */
  merit(value: number, position: number): number;
}

/**
 * The span of some vectors, as an LU decomposition that grows a vector at a time. Every entry is
 * one dot product, so it is reduced or rounded off once. Lengths are unchecked.
 */
export class Span {
  /** The number of members: the added vectors that were independent of those before. */
  rank = 0;
  readonly #field: Field;
  readonly #capacity: number = 0;
  // The positions of the pivots, in order, and then the other positions.
  readonly #order: Int32Array;
  // Cell j * capacity + k is entry j of echelon vector k, whose pivot is 1.
  readonly #upper: Vector;
  // Cell k * capacity + i is how much of echelon vector k is in member i. For i = k, its inverse.
  readonly #lower: Vector;
  // The latest vector, in the sequence of `order`: how much it has of each echelon vector, and then
  // what is left of it. Two more cells hold the latest pivot, and the product of all the pivots.
  readonly #parts: Vector;
  #swaps = 0;

  /** For at most `count` independent vectors of `length` entries. */
  constructor(field: Field, length: number, count: number) {
    const capacity = this.#capacity = Math.min(length, count);
    this.#field = field;
    this.#order = int32s(length);
    for (let j = 0; j < length; j++) this.#order[j] = j;
    this.#upper = field.zeros(length * capacity);
    this.#lower = field.zeros(capacity * capacity);
    field.set(this.#parts = field.zeros(length + 2), length + 1, 1);
  }

  /** The determinant of the members, once there are as many as a vector has entries. */
  get determinant(): number {
    const product = this.#parts[this.#order.length + 1];
    return this.#swaps % 2 === 0 ? product : this.#field.negative(product);
  }

  /** Adds `vector`, and returns whether it became a member. O(rank * length). */
  add(vector: ArrayLike<Integer>): boolean {
    const pivot = this.#reduce(vector);
    if (pivot < 0) return false;
    const field = this.#field, order = this.#order, parts = this.#parts, capacity = this.#capacity;
    const rank = this.rank++, position = order[pivot], spare = order.length;
    field.copy(parts, spare, parts, pivot);
    field.multiply(parts, spare + 1, parts, spare);
    field.invert(parts, spare);
    field.copy(parts, pivot, parts, rank);
    field.copy(parts, rank, parts, spare);
    if (pivot !== rank) order[pivot] = order[rank], order[rank] = position, this.#swaps++;
    for (let k = 0; k <= rank; k++) field.copy(this.#lower, k * capacity + rank, parts, k);
    for (let k = rank + 1; k < order.length; k++) {
      field.multiply(parts, k, parts, rank);
      field.copy(this.#upper, order[k] * capacity + rank, parts, k);
    }
    return true;
  }

  /** How much of each member makes `vector`, or `undefined` if nothing does. O(rank * length). */
  express(vector: ArrayLike<Integer>): number[] | undefined {
    if (this.#reduce(vector) >= 0) return undefined;
    const field = this.#field, parts = this.#parts, lower = this.#lower, rank = this.rank;
    const amounts = new Array<number>(rank);
    for (let k = rank - 1; k >= 0; k--) {
      const at = k * this.#capacity + k;
      field.subtractDot(parts, k, k + 1, lower, at + 1, rank - k - 1, false);
      field.multiply(parts, k, lower, at);
      amounts[k] = parts[k];
    }
    return amounts;
  }

  /** The inverse of the matrix of the members, which must be square. O(length³). */
  inverse(): number[][] {
    const unit = new Array<number>(this.rank).fill(0);
    return unit.map((_, i) => {
      unit[i] = 1;
      const amounts = this.express(unit)!;
      unit[i] = 0;
      return amounts;
    });
  }

  // Fills `parts`, and returns the place there of the best pivot that is left, or -1 if all are 0.
  #reduce(vector: ArrayLike<Integer>): number {
    const field = this.#field, order = this.#order, parts = this.#parts, upper = this.#upper;
    const rank = this.rank, capacity = this.#capacity;
    let zeros = 0, pivot = -1, best = 0;
    for (let k = 0; k < order.length; k++) {
      const j = order[k], terms = Math.min(k, rank) - zeros;
      field.set(parts, k, vector[j]);
      field.subtractDot(parts, k, zeros, upper, j * capacity + zeros, terms, rank < order.length);
      if (k < rank) zeros += +(zeros === k && parts[k] === 0);
      else if (field.merit(parts[k], j) > best) best = field.merit(parts[k], j), pivot = k;
    }
    return pivot;
  }
}
