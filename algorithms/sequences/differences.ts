import { checkArity } from "../internal/arguments.ts";
import { checkRange, checkSize } from "../internal/checks.ts";
import { cells } from "../internal/slab.ts";
import { fit, type Numeric, toTerm, type Widened } from "../internal/wide.ts";

/**
 * A difference array (the imos method): adds to ranges, and then gives every element. It throws where
 * a sum on the way passes 2^53 - 1 in size, or for bigints 64 bits.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const guests = new Differences(4);
 * guests.add(0, 3, 1);
 * guests.add(2, 4, 10);
 * assert.deepEqual(guests.toArray(), [1, 1, 11, 10]);
 * ```
 */
export class Differences<T extends Numeric = number> {
  // Each element less the one before it.
  readonly #steps: Float64Array;
  readonly #start: number;

  /** `size` elements, each `start` (by default 0). With `0n` they are bigints. O(size). */
  constructor(size: number, start?: T) {
    checkSize(size);
    this.#start = startOf(arguments.length > 1 ? start! : 0);
    this.#steps = cells(typeof start === "bigint", size + 1);
  }

  /** Adds `delta` to each element in `[l, r)`. O(1). */
  add(l: number, r: number, delta: Widened<T> | number): void {
    checkArity(arguments.length, 3);
    const steps = this.#steps, step = toTerm(typeof this.#start === "bigint", delta);
    checkRange(l, r, steps.length - 1);
    if (l < r) shift(steps, l, r, step);
  }

  /** The elements as they are now, in a new array. O(size). */
  toArray(): Widened<T>[] {
    return totals(this.#steps, this.#steps.length - 1, this.#start) as Widened<T>[];
  }
}

/**
 * `Differences` for a grid: adds to rectangles, and then gives every cell.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const sheets = new Differences2D(2, 3);
 * sheets.add(0, 0, 2, 2, 1);
 * sheets.add(1, 1, 2, 3, 1);
 * assert.deepEqual(sheets.toArray(), [[1, 1, 0], [1, 2, 1]]);
 * ```
 */
export class Differences2D<T extends Numeric = number> {
  // Rows of width + 1. Each holds the steps along its row of cells, less those of the row above.
  readonly #steps: Float64Array;
  readonly #start: number;
  readonly #height: number;
  readonly #width: number;

  /** Each cell is `start` (by default 0). With `0n` they are bigints. O(height * width). */
  constructor(height: number, width: number, start?: T) {
    checkSize(this.#height = height);
    checkSize(this.#width = width);
    this.#start = startOf(arguments.length > 2 ? start! : 0);
    this.#steps = cells(typeof start === "bigint", (height + 1) * (width + 1));
  }

  /** Adds `delta` to each cell in rows `[top, bottom)` and columns `[left, right)`. O(1). */
  add(top: number, left: number, bottom: number, right: number, delta: Widened<T> | number): void {
    const steps = this.#steps, step = toTerm(typeof this.#start === "bigint", delta);
    checkRange(top, bottom, this.#height);
    checkRange(left, right, this.#width);
    if (top === bottom || left === right) return;
    const upper = top * (this.#width + 1), lower = bottom * (this.#width + 1);
    // The last two corners are tried first, so that an error changes nothing.
    fit(steps[lower + right] + step);
    fit(steps[lower + left] - step);
    shift(steps, upper + left, upper + right, step);
    shift(steps, lower + right, lower + left, step);
  }

  /** The rows as they are now, in new arrays. O(height * width). */
  toArray(): Widened<T>[][] {
    const width = this.#width, steps = this.#steps, rows = [];
    const along = cells(typeof this.#start === "bigint", width);
    for (let y = 0; y < this.#height; y++) {
      for (let x = 0; x < width; x++) along[x] = fit(along[x] + steps[y * (width + 1) + x]);
      rows.push(totals(along, width, this.#start));
    }
    return rows as Widened<T>[][];
  }
}

function startOf(start: Numeric): number {
  return toTerm(typeof start === "bigint", start);
}

// Moves `step` to one cell from another, or throws and changes neither.
function shift(steps: Float64Array, to: number, from: number, step: number): void {
  const lowered = fit(steps[from] - step);
  steps[to] = fit(steps[to] + step);
  steps[from] = lowered;
}

function totals(steps: Float64Array, length: number, total: number): number[] {
  const values = new Array<number>(length);
  for (let i = 0; i < length; i++) values[i] = total = fit(total + steps[i]);
  return values;
}
