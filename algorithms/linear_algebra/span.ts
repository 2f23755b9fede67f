import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import type { Field, Vector } from "./fields.ts";

/**
 * The span of some vectors, as an LU decomposition that grows a vector at a time. Every entry is
 * one dot product, so it is reduced or rounded off once. Lengths are unchecked.
 */
export class Span {
  /** The number of members: the added vectors that were independent of those before. */
  rank = 0;
  /** The determinant of the members, once there are as many as a vector has entries. */
  determinant = 1;
  readonly #field: Field;
  readonly #capacity: number = 0;
  // The positions of the pivots, in order, and then the other positions.
  readonly #order: Int32Array;
  // Cell j * capacity + k is entry j of echelon vector k, whose pivot is 1.
  readonly #upper: Vector;
  // Cell k * capacity + i is how much of echelon vector k is in member i. For i = k, its inverse.
  readonly #lower: Vector;
  // The latest vector, in the sequence of `order`: how much it has of each echelon vector, and then
  // what is left of it.
  readonly #parts: Vector;

  /** For at most `count` independent vectors of `length` entries. */
  constructor(field: Field, length: number, count: number) {
    const capacity = this.#capacity = Math.min(length, count);
    this.#field = field;
    this.#order = int32s(length);
    for (let j = 0; j < length; j++) this.#order[j] = j;
    this.#upper = field.zeros(length * capacity);
    this.#lower = field.zeros(capacity * capacity);
    this.#parts = field.zeros(length);
  }

  /** Adds `vector`, and returns whether it became a member. O(rank * length). */
  add(vector: ArrayLike<Integer>): boolean {
    const pivot = this.#reduce(vector);
    if (pivot < 0) return false;
    const field = this.#field, order = this.#order, parts = this.#parts, capacity = this.#capacity;
    const rank = this.rank++, value = parts[pivot], position = order[pivot];
    parts[pivot] = parts[rank], order[pivot] = order[rank], order[rank] = position;
    this.determinant = field.mul(this.determinant, pivot === rank ? value : field.of(-value));
    const inverse = parts[rank] = field.inv(value);
    for (let k = 0; k <= rank; k++) this.#lower[k * capacity + rank] = parts[k];
    for (let k = rank + 1; k < parts.length; k++) {
      this.#upper[order[k] * capacity + rank] = field.mul(parts[k], inverse);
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
      const rest = field.lessDot(parts[k], parts, k + 1, lower, at + 1, rank - k - 1, false);
      amounts[k] = parts[k] = field.mul(rest, lower[at]);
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

  // Fills `parts`, and returns the place there of the largest entry that is left, or -1 if all are 0.
  #reduce(vector: ArrayLike<Integer>): number {
    const field = this.#field, order = this.#order, parts = this.#parts, upper = this.#upper;
    const rank = this.rank, capacity = this.#capacity;
    let zeros = 0, pivot = -1, largest = 0;
    for (let k = 0; k < parts.length; k++) {
      const j = order[k], entry = field.of(vector[j]), terms = Math.min(k, rank) - zeros;
      const part = parts[k] = field.lessDot(
        entry,
        parts,
        zeros,
        upper,
        j * capacity + zeros,
        terms,
        rank < parts.length,
      );
      if (k < rank) zeros += +(zeros === k && part === 0);
      else if (Math.abs(part) > largest) largest = Math.abs(part), pivot = k;
    }
    return pivot;
  }
}
