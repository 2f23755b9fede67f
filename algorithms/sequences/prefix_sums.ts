import { checkRange, checkSize, checkTerm, exact } from "../internal/checks.ts";

/**
 * Range sums over a fixed array. It throws where a prefix or a result passes 2^53 - 1 in size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(new PrefixSums([3, 1, 4, 1]).sum(1, 3), 5);
 * ```
 */
export class PrefixSums {
  /** The sum over `[0, i)`, for each `i` from 0 to n. Leave it unchanged. */
  readonly prefixes: Float64Array;

  /** O(n). */
  constructor(values: ArrayLike<number>) {
    const prefixes = this.prefixes = new Float64Array(values.length + 1);
    for (let i = 0, total = 0; i < values.length; i++) {
      prefixes[i + 1] = total = exact(total + checkTerm(values[i]));
    }
  }

  /** The sum over `[l, r)`. O(1). */
  sum(l: number, r: number): number {
    const prefixes = this.prefixes;
    checkRange(l, r, prefixes.length - 1);
    return exact(prefixes[r] - prefixes[l]);
  }
}

/**
 * Sums over rectangles of a fixed grid. It throws where a sum on the way passes 2^53 - 1 in size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const rows = ["#.#", ".##"];
 * const walls = new PrefixSums2D(2, 3, (y, x) => rows[y][x] === "#" ? 1 : 0);
 * assert.equal(walls.sum(0, 1, 2, 3), 3);
 * ```
 */
export class PrefixSums2D {
  // The sum over rows [0, y) and columns [0, x) is at y * (width + 1) + x.
  readonly #prefixes: Float64Array;
  readonly #height: number;
  readonly #width: number;

  /** Asks `valueAt` for each cell once, row by row. O(height * width). */
  constructor(height: number, width: number, valueAt: (y: number, x: number) => number) {
    checkSize(this.#height = height);
    checkSize(this.#width = width);
    const stride = width + 1, prefixes = this.#prefixes = new Float64Array((height + 1) * stride);
    for (let y = 0; y < height; y++) {
      for (let x = 0, above = y * stride + 1, row = 0; x < width; x++, above++) {
        row = exact(row + checkTerm(valueAt(y, x)));
        prefixes[above + stride] = exact(prefixes[above] + row);
      }
    }
  }

  /** The sum over rows `[top, bottom)` and columns `[left, right)`. O(1). */
  sum(top: number, left: number, bottom: number, right: number): number {
    checkRange(top, bottom, this.#height);
    checkRange(left, right, this.#width);
    return exact(this.#above(bottom, left, right) - this.#above(top, left, right));
  }

  #above(y: number, left: number, right: number): number {
    const row = y * (this.#width + 1);
    return exact(this.#prefixes[row + right] - this.#prefixes[row + left]);
  }
}
