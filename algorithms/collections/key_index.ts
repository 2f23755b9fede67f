import { int32s } from "../internal/slab.ts";
import { touched } from "../internal/touched.ts";
import { grownInts, NO_INTS } from "./columns.ts";
import { decode, encode, NO_KEY, sought } from "./key_words.ts";

// Up to this many keys are searched one by one, with no table.
const FEW = 8;
// A slot of the table is one of these two, or else has a key's index plus 2 in the bits that number
// the slots, and some of its hash in the bits above them.
const EMPTY = 0, DELETED = 1;

const NO_STRINGS: string[] = [];

/**
 * Numbers keys from 0 in the order of adding. A key is a number, a bigint, a string, a boolean or an
 * array of keys, and is taken by value. The hash is seeded at random, so finding a key is expected
 * amortised O(its length) whatever the keys. No method checks an index.
 */
export class KeyIndex<K> {
  /** The number of indices given out, those of deleted keys included. */
  size = 0;
  // The words of all keys, end to end, and two bits for each word, which mark its type.
  #words: Int32Array = NO_INTS;
  #marks: Int32Array = NO_INTS;
  #used = 0;
  // For each key, where its words start and then its hash.
  #entries: Int32Array = NO_INTS;
  // Linear probing, from the slot that the top bits of the hash choose.
  #table: Int32Array = NO_INTS;
  #strings = NO_STRINGS;
  #stringNumbers: Map<string, number> | undefined;
  readonly #seed = Math.random() * 2 ** 30 | 0;

  /** The index of `key`, or -1. */
  indexOf(key: K): number {
    encode(key, this, false);
    return Math.max(this.#find(this.#hash()), -1);
  }

  /** The index of `key`. If it is new, that is what `size` was. */
  add(key: K): number {
    encode(key, this, true);
    const hash = this.#hash(), found = this.#find(hash);
    return found >= 0 ? found : this.#append(hash, ~found);
  }

  /** A new copy of the key at `index`, with the types it was added with. Tuples are plain arrays. */
  keyAt(index: number): K {
    return decode(this.#words, this.#entries[2 * index], this.#marks, this.#strings) as K;
  }

  /** Whether the key at `index` has not been deleted. */
  isLive(index: number): boolean {
    return this.#words[this.#entries[2 * index]] !== NO_KEY;
  }

  /** Forgets the key at `index`, which is live. No other key will get that index. */
  deleteAt(index: number): void {
    this.#words[this.#entries[2 * index]] = NO_KEY;
    const table = this.#table, mask = table.length - 1;
    if (table === NO_INTS) return;
    let slot = this.#entries[2 * index + 1] >>> Math.clz32(mask);
    while ((table[slot] & mask) !== index + 2) slot = slot + 1 & mask;
    table[slot] = DELETED;
  }

  /** For `encode`: the number of a string, or -1 if it has none and no key is being added. */
  numberOf(text: string, adding: boolean): number {
    const known = this.#stringNumbers?.get(text);
    if (known !== undefined || !adding) return known ?? -1;
    if (this.#stringNumbers === undefined) this.#stringNumbers = new Map(), this.#strings = [];
    this.#stringNumbers.set(text, this.#strings.length);
    return this.#strings.push(text) - 1;
  }

  // Two rounds for each word, so that no difference in one word is undone by one in the next.
  #hash(): number {
    const { words, length } = sought;
    let hash = this.#seed;
    for (let i = 0; i < length; i++) {
      hash = Math.imul(hash ^ words[i], 0x9e3779b1 | 0);
      hash = Math.imul(hash ^ hash >>> 15, 0x85ebca6b | 0);
      hash ^= hash >>> 16;
    }
    return hash;
  }

  // The index of the sought key, or the complement of the slot where it belongs. That is the first
  // deleted slot on its way, or else a key that comes and goes would leave a trail of them.
  #find(hash: number): number {
    const table = this.#table, mask = table.length - 1;
    if (table === NO_INTS) {
      for (let i = 0; i < this.size; i++) if (this.#isSought(i)) return i;
      return -1;
    }
    const shift = Math.clz32(mask), tag = hash << 32 - shift;
    for (let slot = hash >>> shift | 0, free = -1;; slot = slot + 1 & mask) {
      const cell = table[slot];
      if (cell === EMPTY) return ~(free < 0 ? slot : free);
      if (cell === DELETED) free = free < 0 ? slot : free;
      else if ((cell & ~mask) === tag && this.#isSought((cell & mask) - 2)) {
        return (cell & mask) - 2;
      }
    }
  }

  #isSought(index: number): boolean {
    const { words, length } = sought, own = this.#words, start = this.#entries[2 * index];
    for (let i = 0; i < length; i++) if (own[start + i] !== words[i]) return false;
    return true;
  }

  #append(hash: number, slot: number): number {
    const { words, length } = sought, index = this.size++, start = this.#used;
    this.#used += length;
    if (this.#used > this.#words.length) this.#words = grownInts(this.#words, this.#used + 15);
    if (2 * index === this.#entries.length) this.#entries = grownInts(this.#entries, 12);
    const own = this.#words, entries = this.#entries, table = this.#table;
    for (let i = 0; i < length; i++) own[start + i] = words[i];
    for (let i = 0; i < sought.markCount; i++) this.#mark(2 * start + sought.marks[i]);
    entries[2 * index] = start;
    entries[2 * index + 1] = hash;
    if (index < 3 * (table.length >> 2)) table[slot] = cellOf(hash, index, table.length - 1);
    else if (index >= FEW) this.#growTable();
    return index;
  }

  #mark(at: number): void {
    if (at >> 5 >= this.#marks.length) this.#marks = grownInts(this.#marks, (at >> 5) + 1);
    this.#marks[at >> 5] |= 1 << at;
  }

  #growTable(): void {
    const table = this.#table = touched(int32s(Math.max(16, 2 * this.#table.length)));
    const entries = this.#entries, mask = table.length - 1, shift = Math.clz32(mask);
    for (let index = 0; index < this.size; index++) {
      if (!this.isLive(index)) continue;
      const hash = entries[2 * index + 1];
      let slot = hash >>> shift | 0;
      while (table[slot] !== EMPTY) slot = slot + 1 & mask;
      table[slot] = cellOf(hash, index, mask);
    }
  }
}

function cellOf(hash: number, index: number, mask: number): number {
  return hash << 32 - Math.clz32(mask) | index + 2;
}
