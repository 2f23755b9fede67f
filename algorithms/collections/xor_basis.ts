import { refuse } from "../internal/checks.ts";
import type { Numeric, Widened } from "../internal/wide.ts";
import { checkCallback } from "./arguments.ts";
import { bitAt, halves, joined, split, topBit } from "../internal/halves.ts";

/**
 * The values that the XOR of some of the added ones can make, 0 among them. Values are numbers in
 * `[0, 2^53)` or bigints in `[0, 2^64)`; a result is a bigint once any of them is. Each operation is
 * O(size), and the size is at most 64.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const basis = new XorBasis([0b110, 0b011, 0b101]);
 * assert.deepEqual([basis.size, basis.has(0b100), basis.maxXor()], [2, false, 0b110]);
 * assert.equal(basis.minXor(0b111), 0b001);
 * assert.equal(basis.intersection(new XorBasis([0b001, 0b010])).maxXor(), 0b011);
 * ```
 */
export class XorBasis<T extends Numeric = number> {
  // The low half, the high half and the top bit of each vector, ascending. No vector has the top bit
  // of another.
  readonly #vectors: number[] = [];
  #wide = false;

  /** Starts with `values`. O(64 n). */
  constructor(values?: Iterable<T>) {
    if (values !== undefined) { for (const value of values) this.add(value); }
  }

  /** The number of independent values, so that 2^size values can be made. O(1). */
  get size(): number {
    return this.#vectors.length / 3;
  }

  /** Adds `value`, and returns whether it could not be made before. */
  add(value: Numeric): boolean {
    if (arguments.length > 1) checkCallback(arguments);
    const known = this.has(value);
    if (typeof value === "bigint") this.#wide = true;
    if (known) return false;
    const vectors = this.#vectors, low = halves[0], high = halves[1], top = topBit(low, high);
    let at = vectors.push(0, 0, 0) - 3;
    for (; at > 0 && vectors[at - 1] > top; at -= 3) {
      const mask = -bitAt(vectors[at - 3], vectors[at - 2], top) | 0;
      vectors[at] = vectors[at - 3] ^ low & mask;
      vectors[at + 1] = vectors[at - 2] ^ high & mask;
      vectors[at + 2] = vectors[at - 1];
    }
    vectors[at] = low, vectors[at + 1] = high, vectors[at + 2] = top;
    return true;
  }

  /** Whether `value` can be made. */
  has(value: Numeric): boolean {
    this.#reduce(value);
    return (halves[0] | halves[1]) === 0;
  }

  /** The least XOR of `x` with a value that can be made. */
  minXor(x: Numeric): Widened<T> {
    return this.#ranked(0, 0, x);
  }

  /** The greatest value that can be made, or the greatest XOR of `x` with one. */
  maxXor(x?: Numeric): Widened<T> {
    return this.#ranked(-1, -1, arguments.length > 0 ? x! : 0);
  }

  /** The value that has `k` others below it, after XOR with `x` if given. `0 <= k < 2^size`. */
  kthXor(k: Numeric, x?: Numeric): Widened<T> {
    split(k);
    const low = halves[0], high = halves[1];
    if (topBit(low, high) >= this.size) refuse(`use index ${k}`, `there are 2^${this.size} values`);
    return this.#ranked(low, high, arguments.length > 1 ? x! : 0);
  }

  /** The values that both this and `other` can make. O(size²). */
  intersection<U extends Numeric>(other: XorBasis<U>): XorBasis<T | U> {
    if (!(other instanceof XorBasis)) refuse("intersect the bases", "the other is not a XorBasis");
    const common = new XorBasis<T | U>(), theirs = other.#vectors, wide = this.#wide || other.#wide;
    common.#wide = wide;
    // For some values of `other`: the halves and the top bit of what this basis leaves of each, and
    // its own halves. A combination of which nothing is left belongs to both.
    const rows: number[] = [];
    for (let i = 0; i < theirs.length; i += 3) {
      let low = theirs[i], high = theirs[i + 1];
      this.#reduce(joined(low, high, other.#wide));
      let restLow = halves[0], restHigh = halves[1];
      for (let at = 0; at < rows.length; at += 5) {
        const mask = -bitAt(restLow, restHigh, rows[at + 2]) | 0;
        restLow ^= rows[at] & mask, restHigh ^= rows[at + 1] & mask;
        low ^= rows[at + 3] & mask, high ^= rows[at + 4] & mask;
      }
      if (restLow | restHigh) rows.push(restLow, restHigh, topBit(restLow, restHigh), low, high);
      else common.add(joined(low, high, wide));
    }
    return common;
  }

  /** The basis as it is now, ascending. No member has the top bit of another. */
  [Symbol.iterator](): Iterator<Widened<T>> {
    const vectors = this.#vectors, members = [];
    for (let i = 0; i < vectors.length; i += 3) {
      members.push(joined(vectors[i], vectors[i + 1], this.#wide) as Widened<T>);
    }
    return members.values();
  }

  // Leaves in `halves` the least XOR of `value` with what can be made, which has no vector's top bit.
  #reduce(value: Numeric): void {
    split(value);
    const vectors = this.#vectors, ownLow = halves[0], ownHigh = halves[1];
    let low = ownLow, high = ownHigh;
    for (let i = 0; i < vectors.length; i += 3) {
      const mask = -bitAt(ownLow, ownHigh, vectors[i + 2]) | 0;
      low ^= vectors[i] & mask;
      high ^= vectors[i + 1] & mask;
    }
    halves[0] = low;
    halves[1] = high;
  }

  // From the least XOR, each bit of a rank says whether to take one vector.
  #ranked(rankLow: number, rankHigh: number, x: Numeric): Widened<T> {
    this.#reduce(x);
    const vectors = this.#vectors;
    let low = halves[0], high = halves[1];
    for (let i = 0, place = 0; i < vectors.length; i += 3) {
      const mask = -bitAt(rankLow, rankHigh, place++) | 0;
      low ^= vectors[i] & mask;
      high ^= vectors[i + 1] & mask;
    }
    return joined(low, high, this.#wide || typeof x === "bigint") as Widened<T>;
  }
}
