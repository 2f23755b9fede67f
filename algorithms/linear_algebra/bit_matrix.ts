import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { trailingZeros32 } from "../numbers/bits.ts";
import { Combiner, eliminateBits } from "./bit_rows.ts";
import type { LinearSolutions } from "./elimination.ts";

/** 0 or 1, as a number, a bigint or a character; or a boolean. */
export type Bit = Integer | boolean | string;

// A call takes only so many arguments.
const CHARACTERS = 4096;

/**
 * A matrix modulo 2, at a bit an entry. Only `set` and `toggle` change it. For large matrices a
 * product or an elimination takes about n³ / 256 steps, and for small ones n³ / 32.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const a = BitMatrix.from(["110", "011", "001"]);
 * assert.deepEqual([a.rank(), a.determinant()], [3, 1]);
 * assert.deepEqual(a.inverse()?.lines(), ["111", "011", "001"]);
 * assert.deepEqual(a.mul(a).lines(), a.pow(2).lines());
 * assert.deepEqual(a.solve([0, 0, 1])?.solution, [1, 1, 1]);
 * ```
 */
export class BitMatrix {
  /** The number of rows. */
  readonly height: number = 0;
  /** The number of columns. */
  readonly width: number = 0;
  // The words of a row. Its bits from `width` on are always 0.
  readonly #stride: number = 0;
  readonly #words: Int32Array;

  /** All zeros. O(size / 32). */
  constructor(height: number, width: number) {
    checkSize(height);
    checkSize(width);
    this.height = height, this.width = width, this.#stride = width + 31 >>> 5;
    checkSize(height * this.#stride);
    this.#words = int32s(height * this.#stride);
  }

  /** From rows of one length, each a string of `0` and `1`, or a list of bits. O(size). */
  static from(rows: Items<Items<Bit>>): BitMatrix {
    const lists = Array.from(arrayLike(rows), (row) => arrayLike(row));
    const matrix = new BitMatrix(lists.length, lists[0]?.length ?? 0);
    lists.forEach((row, i) => matrix.#setRow(i, row));
    return matrix;
  }

  /** Reads each row as one word of `0` and `1`. O(size). */
  static read(input: { word(): string }, height: number, width: number): BitMatrix {
    const matrix = new BitMatrix(height, width);
    if (width > 0) { for (let i = 0; i < height; i++) matrix.#setRow(i, input.word()); }
    return matrix;
  }

  /** The entry in row `i` and column `j`: 0 or 1. O(1). */
  get(i: number, j: number): number {
    return this.#words[this.#wordAt(i, j)] >>> j & 1;
  }

  /** Sets the entry in row `i` and column `j`. O(1). */
  set(i: number, j: number, bit: Bit): void {
    if (this.get(i, j) !== bitOf(bit)) this.toggle(i, j);
  }

  /** Flips the entry in row `i` and column `j`. O(1). */
  toggle(i: number, j: number): void {
    this.#words[this.#wordAt(i, j)] ^= 1 << j;
  }

  /** Each row as a string of `0` and `1`. O(size). */
  lines(): string[] {
    const words = this.#words, width = this.width, lines = [];
    const codes = new Array<number>(Math.min(width, CHARACTERS)).fill(0);
    for (let i = 0; i < this.height; i++) {
      let line = "";
      for (let from = 0; from < width; from += CHARACTERS) {
        const count = Math.min(width - from, CHARACTERS), at = i * this.#stride + (from >> 5);
        for (let j = 0; j < count; j++) codes[j] = 48 | words[at + (j >> 5)] >>> j & 1;
        line += String.fromCharCode.apply(
          null,
          count < codes.length ? codes.slice(0, count) : codes,
        );
      }
      lines.push(line);
    }
    return lines;
  }

  /** The rows as columns. O(size / 32), and O(1) for each 1. */
  transpose(): BitMatrix {
    const turned = new BitMatrix(this.width, this.height), stride = this.#stride;
    this.#words.forEach((word, at) => {
      for (; word !== 0; word &= word - 1) {
        turned.toggle(32 * (at % stride) + trailingZeros32(word), at / stride | 0);
      }
    });
    return turned;
  }

  /** This times `other`. */
  mul(other: BitMatrix): BitMatrix {
    if (!(other instanceof BitMatrix) || arguments.length > 1) {
      refuse("multiply the matrices", "give one other BitMatrix");
    }
    if (other.height !== this.width) {
      refuse("multiply the matrices", `${this.width} columns meet ${other.height} rows`);
    }
    const { height } = this, product = new BitMatrix(height, other.width), stride = other.#stride;
    const combiner = new Combiner(other.#words, stride, height);
    for (let word = 0; word < this.#stride; word++) {
      const count = Math.min(32, this.width - 32 * word);
      for (let bit = 0; bit < count; bit++) combiner.starts[bit] = (32 * word + bit) * stride;
      combiner.prepare(-1 >>> 32 - count | 0, 0);
      for (let i = 0; i < height; i++) {
        combiner.addTo(product.#words, i * stride, this.#words[i * this.#stride + word]);
      }
    }
    return product;
  }

  /** A square matrix to a power of at least 0. O(log exponent) products. */
  pow(exponent: Integer): BitMatrix {
    const n = this.#side("take a power");
    if (exponent < 0) refuse(`raise a matrix to the power ${exponent}`, "it is negative");
    let power = new BitMatrix(n, n);
    for (let i = 0; i < n; i++) power.toggle(i, i);
    for (const bit of toBigint(exponent).toString(2)) {
      power = power.mul(power);
      if (bit === "1") power = power.mul(this);
    }
    return power;
  }

  /** The number of independent rows. */
  rank(): number {
    const words = int32s(this.#words.length);
    words.set(this.#words);
    return eliminateBits(words, this.height, this.#stride, this.#stride, false).length;
  }

  /** The determinant of a square matrix: 0 or 1. */
  determinant(): number {
    return +(this.#side("take the determinant") === this.rank());
  }

  /** The inverse of a square matrix, or `undefined` if it has none. */
  inverse(): BitMatrix | undefined {
    const n = this.#side("invert the matrix"), stride = this.#stride, both = this.#widened(n);
    for (let i = 0; i < n; i++) both.toggle(i, 32 * stride + i);
    const pivots = eliminateBits(both.#words, n, 2 * stride, stride, true);
    if (pivots.length < n) return undefined;
    const inverse = new BitMatrix(n, n);
    pivots.forEach((row, i) => {
      const at = (2 * i + 1) * stride;
      for (let j = 0; j < stride; j++) inverse.#words[row * stride + j] = both.#words[at + j];
    });
    return inverse;
  }

  /** Solves `this * x = b`, for a string or a list of bits, or gives `undefined` if nothing does. */
  solve(b: Items<Bit>): LinearSolutions<BitMatrix> | undefined {
    const { height, width } = this, target = arrayLike(b), last = 32 * this.#stride;
    if (target.length !== height) {
      refuse("solve the equations", `${height} rows have ${target.length} right-hand sides`);
    }
    const both = this.#widened(1);
    for (let i = 0; i < height; i++) both.set(i, last, target[i]);
    const pivots = eliminateBits(both.#words, height, both.#stride, this.#stride, true);
    for (let i = pivots.length; i < height; i++) if (both.get(i, last)) return undefined;
    const solution = new Array<number>(width).fill(0);
    pivots.forEach((column, i) => solution[column] = both.get(i, last));
    return { solution, rank: pivots.length, kernel: () => kernelOf(both, width, pivots) };
  }

  #wordAt(i: number, j: number): number {
    checkIndex(i, this.height);
    checkIndex(j, this.width);
    return i * this.#stride + (j >> 5);
  }

  #side(action: string): number {
    if (this.height !== this.width) refuse(action, `${this.height} × ${this.width} is not square`);
    return this.height;
  }

  // A copy with `more` columns of zeros, which start at a word.
  #widened(more: number): BitMatrix {
    const stride = this.#stride, wide = new BitMatrix(this.height, 32 * stride + more);
    for (let i = 0; i < this.height; i++) {
      const at = i * wide.#stride;
      for (let j = 0; j < stride; j++) wide.#words[at + j] = this.#words[i * stride + j];
    }
    return wide;
  }

  #setRow(i: number, row: ArrayLike<Bit>): void {
    const width = this.width;
    if (row.length !== width) refuse(`use row ${i}`, `it has ${row.length} entries, not ${width}`);
    for (let from = 0, at = i * this.#stride; from < width; from += 32) {
      this.#words[at++] = packed(row, from, Math.min(from + 32, width));
    }
  }
}

function packed(row: ArrayLike<Bit>, from: number, to: number): number {
  let word = 0;
  for (let j = from; j < to; j++) {
    const digit = typeof row === "string" ? row.charCodeAt(j) ^ 48 : 2;
    word |= (digit < 2 ? digit : bitOf(row[j])) << j;
  }
  return word;
}

function bitOf(bit: Bit): number {
  if (bit === 0 || bit === 1) return bit | 0;
  if (typeof bit === "boolean" || bit === "0" || bit === "1" || bit === 0n || bit === 1n) {
    return Number(bit);
  }
  refuse(`use ${bit} as a bit`, "it is not 0, 1 or a boolean");
}

// A row for each of the first `width` columns of a fully eliminated matrix that has no pivot.
function kernelOf(reduced: BitMatrix, width: number, pivots: number[]): BitMatrix {
  const bound = new Set(pivots), free: number[] = [];
  for (let j = 0; j < width; j++) if (!bound.has(j)) free.push(j);
  const kernel = new BitMatrix(free.length, width);
  free.forEach((j, row) => {
    kernel.toggle(row, j);
    for (let i = 0; i < pivots.length; i++) if (reduced.get(i, j)) kernel.toggle(row, pivots[i]);
  });
  return kernel;
}
