// Rows of bits, packed 32 to a word and `stride` words to a row. None of it is checked.

import { trailingZeros32 } from "../numbers/bits.ts";

// For fewer rows than this, tables cost more than they save.
const MANY_ROWS = 128;

/** Adds to many rows a combination of the same 32, by the method of Four Russians. */
export class Combiner {
  /** For each bit of a mask, where the row that it selects starts. */
  readonly starts: number[] = [];
  readonly #source: Int32Array;
  readonly #stride: number = 0;
  // For each of the 4 bytes of a mask and its 256 values, the sum of the rows that it selects.
  readonly #tables: Int32Array | undefined;
  #from = 0;

  /** For rows of `source`, and about `height` rows to add them to. */
  constructor(source: Int32Array, stride: number, height: number) {
    this.#source = source;
    this.#stride = stride;
    if (height >= MANY_ROWS) this.#tables = new Int32Array(1024 * stride);
  }

  /** Gets ready for masks within `used`, and for the words of each row from `from` on. */
  prepare(used: number, from: number): void {
    const tables = this.#tables, source = this.#source, length = this.#stride - from;
    this.#from = from;
    if (!tables) return;
    for (let byte = 0; byte < 4; byte++) {
      const bits = used >>> 8 * byte & 255, base = 256 * byte;
      tables.fill(0, base * length, (base + 1) * length);
      for (let mask = bits & -bits; mask !== 0; mask = mask - bits & bits) {
        const to = (base + mask) * length, rest = (base + (mask & mask - 1)) * length;
        const start = this.starts[8 * byte + trailingZeros32(mask)] + from;
        for (let j = 0; j < length; j++) tables[to + j] = tables[rest + j] ^ source[start + j];
      }
    }
  }

  /** Adds the rows that `mask` selects to the one that starts at `words[start]`. */
  addTo(words: Int32Array, start: number, mask: number): void {
    const tables = this.#tables, from = this.#from, length = this.#stride - from | 0;
    const at = start + from | 0;
    if (!tables || (mask & mask - 1) === 0) {
      for (; mask !== 0; mask &= mask - 1) {
        addRow(words, at, this.#source, this.starts[trailingZeros32(mask)] + from, length);
      }
      return;
    }
    const a = (mask & 255) * length | 0, b = (mask >>> 8 & 255 | 256) * length | 0;
    const c = (mask >>> 16 & 255 | 512) * length | 0, d = (mask >>> 24 | 768) * length | 0;
    for (let j = 0; j < length; j++) {
      words[at + j | 0] ^= tables[a + j | 0] ^ tables[b + j | 0] ^ tables[c + j | 0] ^
        tables[d + j | 0];
    }
  }
}

function addRow(words: Int32Array, at: number, source: Int32Array, from: number, n: number): void {
  for (let j = 0; j < n; j++) words[at + j] ^= source[from + j];
}

/**
 * Eliminates in place, within the first `pivotWords` words of each row, and returns the column of the
 * pivot of each of the first rows. If `fully`, a pivot is the only 1 in its column.
 */
export function eliminateBits(
  words: Int32Array,
  height: number,
  stride: number,
  pivotWords: number,
  fully: boolean,
): number[] {
  const pivots: number[] = [], combiner = new Combiner(words, stride, height);
  for (let word = 0; word < pivotWords && pivots.length < height; word++) {
    const first = pivots.length;
    const used = choosePivots(words, height, stride, word, pivots, combiner.starts);
    if (used === 0) continue;
    combiner.prepare(used, word);
    for (let i = fully ? 0 : first; i < height; i++) {
      if (first <= i && i < pivots.length) continue;
      combiner.addTo(words, i * stride, words[i * stride + word] & used);
    }
  }
  return pivots;
}

// Moves up the rows that have pivots in one word, clears each pivot from the others of these rows,
// and returns the bits of the pivots.
function choosePivots(
  words: Int32Array,
  height: number,
  stride: number,
  word: number,
  pivots: number[],
  starts: number[],
): number {
  const first = pivots.length, length = stride - word;
  let used = 0;
  for (let i = first; i < height && used !== -1; i++) {
    const at = i * stride + word, mask = words[at] & used;
    let left = words[at];
    for (let bits = mask; bits !== 0; bits &= bits - 1) {
      left ^= words[starts[trailingZeros32(bits)] + word];
    }
    if (left === 0) continue;
    const bit = trailingZeros32(left), top = pivots.length * stride + word;
    for (let j = 0; j < length; j++) {
      const moved = words[at + j];
      words[at + j] = words[top + j], words[top + j] = moved;
    }
    for (let bits = mask; bits !== 0; bits &= bits - 1) {
      addRow(words, top, words, starts[trailingZeros32(bits)] + word, length);
    }
    for (let other = first * stride + word; other < top; other += stride) {
      if (words[other] >>> bit & 1) addRow(words, other, words, top, length);
    }
    starts[bit] = top - word, used |= 1 << bit;
    pivots.push(32 * word + bit);
  }
  return used;
}
