import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items, rowsOf } from "../internal/arrays.ts";
import { checkRange, checkSize } from "../internal/checks.ts";
import { cells } from "../internal/slab.ts";
import {
  type ColumnOf,
  fit,
  isWide,
  type Numeric,
  toTerm,
  type Widened,
} from "../internal/wide.ts";

/**
 * Range sums over a fixed array. It throws where a prefix or a result passes 2^53 - 1 in size, or
 * for bigints 64 bits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(new PrefixSums([3, 1, 4, 1]).sum(1, 3), 5);
 * assert.equal(new PrefixSums([10n ** 18n, 1n]).sum(0, 2), 10n ** 18n + 1n);
 * ```
 */
export class PrefixSums<T extends Numeric = number> {
  readonly #prefixes: Float64Array;
  #copy: Float64Array | undefined;

  /** O(n). */
  constructor(items: Items<T>) {
    checkArity(arguments.length, 1);
    const values = arrayLike(items), wide = isWide(values);
    const prefixes = this.#prefixes = cells(wide, values.length + 1);
    for (let i = 0; i < values.length; i++) {
      prefixes[i + 1] = fit(prefixes[i] + toTerm(wide, values[i]));
    }
  }

  /** The sum over `[0, i)`, for each `i` from 0 to n: a copy, made in O(n) on the first read. */
  get prefixes(): ColumnOf<T> {
    return (this.#copy ??= this.#prefixes.slice()) as ColumnOf<T>;
  }

  /** The sum over `[l, r)`. O(1). */
  sum(l: number, r: number): Widened<T> {
    const prefixes = this.#prefixes;
    checkRange(l, r, prefixes.length - 1);
    return fit(prefixes[r] - prefixes[l]) as Widened<T>;
  }
}

/**
 * Sums over rectangles of a fixed grid. It throws where a sum on the way passes 2^53 - 1 in size,
 * or for bigints 64 bits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const rows = ["#.#", ".##"];
 * const walls = new PrefixSums2D(2, 3, (y, x) => rows[y][x] === "#" ? 1 : 0);
 * assert.equal(walls.sum(0, 1, 2, 3), 3);
 * assert.equal(new PrefixSums2D([[1n, 2n], [3n, 4n]]).sum(1, 0, 2, 2), 7n);
 * ```
 */
export class PrefixSums2D<T extends Numeric = number> {
  // The sum over rows [0, y) and columns [0, x) is at y * (width + 1) + x.
  readonly #prefixes: Float64Array;
  readonly #height: number;
  readonly #width: number;

  /** From a matrix. O(height * width). */
  constructor(rows: Items<ArrayLike<T>>);
  /**
   * Asks `valueAt` for each cell once, row by row. The first cell decides between numbers and bigints.
   * O(height * width).
   */
  constructor(height: number, width: number, valueAt: (y: number, x: number) => T);
  constructor(
    height: number | Items<ArrayLike<T>>,
    width = 0,
    valueAt?: (y: number, x: number) => T,
  ) {
    let wide = false;
    if (typeof height === "object") {
      checkArity(arguments.length, 1);
      const rows = rowsOf(height);
      height = rows.length;
      width = rows[0]?.length ?? 0;
      wide = rows.some(isWide);
      valueAt = (y, x) => rows[y][x];
    } else checkSize(arguments[1]);
    checkSize(this.#height = height);
    const first = height > 0 && width > 0 ? valueAt!(0, 0) : 0, stride = (this.#width = width) + 1;
    wide ||= typeof first === "bigint";
    const prefixes = this.#prefixes = cells(wide, (height + 1) * stride);
    for (let y = 0; y < height; y++) {
      for (let x = 0, above = y * stride; x < width; x++, above++) {
        const value = toTerm(wide, x > 0 || y > 0 ? valueAt!(y, x) : first), left = above + stride;
        prefixes[left + 1] = fit(
          fit(prefixes[left] + value) + fit(prefixes[above + 1] - prefixes[above]),
        );
      }
    }
  }

  /** The sum over rows `[top, bottom)` and columns `[left, right)`. O(1). */
  sum(top: number, left: number, bottom: number, right: number): Widened<T> {
    checkRange(top, bottom, this.#height);
    checkRange(left, right, this.#width);
    return fit(this.#above(bottom, left, right) - this.#above(top, left, right)) as Widened<T>;
  }

  #above(y: number, left: number, right: number): number {
    const row = y * (this.#width + 1);
    return fit(this.#prefixes[row + right] - this.#prefixes[row + left]);
  }
}
