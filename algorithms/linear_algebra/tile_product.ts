import { cells } from "../internal/slab.ts";
import { balanced, lift } from "../numbers/reduction.ts";

// A residue is taken nearest to zero, below 2^30 in size, and one of the left factor is cut into
// halves of at most 2^15. So a sum of this many products is exact in a double.
const DEPTH = 256;

/** Schoolbook products of matrices of residues of one shape, each stored by rows. Unchecked. */
export class TileProduct {
  readonly #height: number = 0;
  readonly #depth: number = 0;
  readonly #width: number = 0;
  readonly #modulus: number = 1;
  // A stretch of one row of the left factor, in halves, and of each column of the right. With an
  // array for each, one index serves them all. Spare columns round their number up to threes.
  readonly #high: Float64Array;
  readonly #low: Float64Array;
  readonly #columns: Float64Array[] = [];

  /** For a `height` × `depth` matrix times a `depth` × `width` one. */
  constructor(height: number, depth: number, width: number, modulus: number) {
    this.#height = height, this.#depth = depth, this.#width = width, this.#modulus = modulus;
    const most = Math.min(depth, DEPTH), all = cells(false, (width + 4) * most);
    for (let at = 0; at < all.length; at += most) this.#columns.push(all.subarray(at, at + most));
    this.#high = this.#columns.pop()!;
    this.#low = this.#columns.pop()!;
  }

  /** Writes `a` times `b` to `product`. */
  multiply(product: Int32Array, a: Int32Array, b: Int32Array): void {
    const depth = this.#depth, width = this.#width;
    product.fill(0);
    for (let start = 0; start < depth; start += DEPTH) {
      const count = Math.min(DEPTH, depth - start);
      for (let j = 0; j < width; j++) {
        this.#loadColumn(this.#columns[j], b, start * width + j, count);
      }
      for (let i = 0; i < this.#height; i++) {
        this.#loadRow(a, i * depth + start, count);
        this.#addToRow(product, i * width, count);
      }
    }
  }

  #loadColumn(column: Float64Array, b: Int32Array, at: number, count: number): void {
    const m = this.#modulus, width = this.#width;
    for (let k = 0; k < count; k++, at = at + width | 0) column[k] = centred(b[at], m);
  }

  #loadRow(a: Int32Array, at: number, count: number): void {
    const m = this.#modulus, highs = this.#high, lows = this.#low;
    for (let k = 0; k < count; k++) {
      const entry = centred(a[at + k | 0], m), low = entry << 16 >> 16;
      highs[k] = entry - low >> 16;
      lows[k] = low;
    }
  }

  // Three entries at a time. V8 forms all the products of a step before it adds any, so with more
  // than six sums some leave the registers, and the loop takes twice as long.
  #addToRow(product: Int32Array, at: number, count: number): void {
    const m = this.#modulus, width = this.#width, highs = this.#high, lows = this.#low;
    const columns = this.#columns, end = count & 2 * DEPTH - 1;
    for (let j = 0; j < width; j += 3, at += 3) {
      const first = columns[j], second = columns[j + 1], third = columns[j + 2];
      let high0 = 0, low0 = 0, high1 = 0, low1 = 0, high2 = 0, low2 = 0;
      for (let k = 0; k < end; k++) {
        const high = highs[k], low = lows[k], y0 = first[k], y1 = second[k], y2 = third[k];
        high0 += high * y0, high1 += high * y1, high2 += high * y2;
        low0 += low * y0, low1 += low * y1, low2 += low * y2;
      }
      product[at] = join(high0, low0, product[at], m);
      if (j + 1 < width) product[at + 1] = join(high1, low1, product[at + 1], m);
      if (j + 2 < width) product[at + 2] = join(high2, low2, product[at + 2], m);
    }
  }
}

function centred(residue: number, m: number): number {
  return residue - ((m >> 1) - residue >> 31 & m) | 0;
}

// The residue of `high * 2^16 + low + rest`.
function join(high: number, low: number, rest: number, m: number): number {
  return lift(balanced((high << 16) + (low | 0) + rest | 0, (high * 65536 + low + rest) / m, m), m);
}
