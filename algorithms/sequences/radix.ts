// Stable sorts of unsigned 32-bit words, and of the rows that columns of them make.

import { indices } from "../internal/indices.ts";
import { cells, int32s, owned } from "../internal/slab.ts";
import type { Words } from "./words.ts";

// Up to these lengths, insertion and then the engine's sort cost less than a radix sort.
const INSERTED = 24, PACKED = 256;

/**
 * The indices of the rows that `columns` make, sorted stably by the first column, then the next.
 * Uses up the columns.
 */
export function orderOfRows(columns: Words[], descending: boolean): Int32Array {
  const n = columns[0].low.length, last = columns.length - 1;
  let order = indices(n, int32s(n)), keys;
  for (let k = last; k >= 0; k--) {
    const { low, high } = columns[k], words = high.length > 0 ? high : low;
    if (descending) [low, high].forEach(invert);
    [keys, order] = sortWords(k < last ? gathered(words, order) : words, order);
    if (words === high) breakTies(keys, order, low);
  }
  return owned(order);
}

function invert(words: Int32Array): void {
  for (let i = 0; i < words.length; i++) words[i] = ~words[i];
}

// Sorts each run of `rows` whose `keys` tie by `low`. As a rule few do, so this beats sorting all.
function breakTies(keys: Int32Array, rows: Int32Array, low: Int32Array): void {
  for (let from = 0, to = 1; to <= rows.length; to++) {
    if (to < rows.length && keys[to] === keys[from]) continue;
    if (to - from > INSERTED) {
      const run = rows.subarray(from, to);
      run.set(sortWords(gathered(low, run), run)[1]);
    } else {
      for (let i = from + 1; i < to; i++) {
        const row = rows[i], word = low[row] >>> 0;
        let j = i;
        for (; j > from && low[rows[j - 1]] >>> 0 > word; j--) rows[j] = rows[j - 1];
        rows[j] = row;
      }
    }
    from = to;
  }
}

function sortWords(words: Int32Array, items: Int32Array): [words: Int32Array, items: Int32Array] {
  return words.length > PACKED ? radixSort(words, items) : packedSort(words, items);
}

function gathered(words: Int32Array, order: Int32Array): Int32Array {
  const picked = int32s(order.length);
  for (let i = 0; i < order.length; i++) picked[i] = words[order[i]];
  return picked;
}

// As `radixSort`, by the engine's sort of each word with its place.
function packedSort(words: Int32Array, items: Int32Array): [words: Int32Array, items: Int32Array] {
  const n = words.length, packed = cells(true, n), moved = int32s(n);
  const halves = new Int32Array(packed.buffer, packed.byteOffset, 2 * n);
  for (let i = 0; i < n; i++) {
    halves[2 * i] = i;
    halves[2 * i + 1] = words[i] ^ 1 << 31;
  }
  packed.sort();
  for (let i = 0; i < n; i++) {
    moved[i] = items[halves[2 * i]];
    words[i] = halves[2 * i + 1] ^ 1 << 31;
  }
  return [words, moved];
}

/** Sorts words as unsigned, stably, carrying the items along if there are any. Uses up both arrays. */
export function radixSort(
  words: Int32Array,
  items: Int32Array,
): [words: Int32Array, items: Int32Array] {
  const varying = varyingBits(words);
  if (varying === 0) return [words, items];
  const low = 31 - Math.clz32(varying & -varying), high = 32 - Math.clz32(varying);
  const passes = Math.ceil((high - low) / Math.min(11, 31 - Math.clz32(words.length)));
  const width = Math.ceil((high - low) / passes), starts = int32s(1 << width);
  let spareWords = int32s(words.length), spareItems = int32s(items.length);
  for (let shift = low; shift < high; shift += width) {
    findStarts(words, shift, starts);
    scatter(words, items, shift, starts, spareWords, spareItems);
    [words, spareWords, items, spareItems] = [spareWords, words, spareItems, items];
  }
  return [words, items];
}

function varyingBits(words: Int32Array): number {
  let bits = 0;
  for (let i = 1; i < words.length; i++) bits |= words[i] ^ words[0];
  return bits;
}

function findStarts(words: Int32Array, shift: number, starts: Int32Array): void {
  const mask = starts.fill(0).length - 1;
  for (let i = 0; i < words.length; i++) starts[words[i] >>> shift & mask]++;
  for (let digit = mask, start = words.length; digit >= 0; digit--) {
    starts[digit] = start -= starts[digit];
  }
}

function scatter(
  words: Int32Array,
  items: Int32Array,
  shift: number,
  starts: Int32Array,
  toWords: Int32Array,
  toItems: Int32Array,
): void {
  const mask = starts.length - 1, carries = items.length > 0;
  for (let i = 0; i < words.length; i++) {
    const word = words[i], place = starts[word >>> shift & mask]++;
    toWords[place] = word;
    if (carries) toItems[place] = items[i];
  }
}
