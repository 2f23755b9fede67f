import { bytes, int32s } from "../internal/slab.ts";
import { touched } from "../internal/touched.ts";
import { grownInts, NO_INTS } from "./columns.ts";
import { decode, ELSEWHERE, encode, NO_KEY, SHORT, sought, withMarks } from "./key_words.ts";

// An entry has the words of a short key, or else ELSEWHERE and where they start, and then the hash.
const HASH = 3, ENTRY = 4;
// Up to this many keys are searched one by one, with no table.
const FEW = 8;
// The tag of a slot is one of these two, or else a byte of the hash of its key.
const EMPTY = 0, DELETED = 1;
// The most keys whose indices wait to be written. It is a power of two.
const BATCH = 32;

const NO_STRINGS: string[] = [], NO_TAGS = /* @__PURE__ */ new Uint8Array(0);

/**
 * Numbers keys from 0 in the order of adding. A key is a number, a bigint, a string, a boolean or an
 * array of keys, and is taken by value. The hash is seeded at random, so finding a key is expected
 * amortised O(its length) whatever the keys. No method checks an index.
 */
export class KeyIndex<K> {
  /** The number of indices given out, those of deleted keys included. */
  size = 0;
  #entries: Int32Array = NO_INTS;
  #marks: Int32Array = NO_INTS;
  // The words of the keys that are too long for an entry, end to end.
  #long: { words: Int32Array; marks: Int32Array; used: number } | undefined;
  // Linear probing, from the slot that the top bits of the hash choose. The tags lie apart from the
  // indices, so that they stay in the cache, and seeking an absent key seldom reads anything else.
  #tags: Uint8Array = NO_TAGS;
  #indices: Int32Array = NO_INTS;
  // The keys from `#placed` on have their tags, and the slots where their indices are yet to be
  // written. That is done a batch at a time, so that the cache misses overlap.
  #placed = 0;
  #lateSlots: Int32Array = NO_INTS;
  #strings = NO_STRINGS;
  #stringNumbers: Map<string, number> | undefined;
  readonly #seed = Math.random() * 2 ** 30 | 0;
  // The number that was looked up last, and its index or -1, since a `get` so often precedes a `set`.
  #lastNumber = NaN;
  #lastIndex = -1;

  /** The index of `key`, or -1. */
  indexOf(key: K): number {
    const index = this.#find(key, false);
    if (typeof key === "number") {
      this.#lastNumber = key;
      this.#lastIndex = index;
    }
    return index;
  }

  /** The index of `key`. If it is new, that is what `size` was. */
  add(key: K): number {
    if (typeof key === "number" && key === this.#lastNumber && this.#lastIndex >= 0) {
      return this.#lastIndex;
    }
    return this.#find(key, true);
  }

  /** A new copy of the key at `index`, with the types it was added with. Tuples are plain arrays. */
  keyAt(index: number): K {
    const entries = this.#entries, at = ENTRY * index;
    if (entries[at] !== ELSEWHERE) return decode(entries, at, this.#marks, this.#strings) as K;
    return decode(this.#long!.words, entries[at + 1], this.#long!.marks, this.#strings) as K;
  }

  /** Whether the key at `index` has not been deleted. */
  isLive(index: number): boolean {
    return this.#entries[ENTRY * index] !== NO_KEY;
  }

  /** Forgets the key at `index`, which is live. No other key will get that index. */
  deleteAt(index: number): void {
    this.#entries[ENTRY * index] = NO_KEY;
    this.#lastIndex = -1;
    const tags = this.#tags, mask = tags.length - 1;
    if (tags === NO_TAGS) return;
    this.#place();
    let slot = this.#entries[ENTRY * index + HASH] >>> Math.clz32(mask);
    while (this.#indices[slot] !== index) slot = slot + 1 & mask;
    tags[slot] = DELETED;
  }

  /** For `encode`: the number of a string, or -1 if it has none and no key is being added. */
  numberOf(text: string, adding: boolean): number {
    const known = this.#stringNumbers?.get(text);
    if (known !== undefined || !adding) return known ?? -1;
    if (this.#stringNumbers === undefined) this.#stringNumbers = new Map(), this.#strings = [];
    this.#stringNumbers.set(text, this.#strings.length);
    return this.#strings.push(text) - 1;
  }

  // The index of `key`, or -1 if it is absent and not being added. A new key takes the first deleted
  // slot on its way, or else one that comes and goes would leave a trail of them. This is one method
  // for speed: split into several, it makes large maps markedly slower.
  #find(key: K, adding: boolean): number {
    encode(key, this, adding);
    const hash = soughtHash(this.#seed), tags = this.#tags, entries = this.#entries;
    const mask = tags.length - 1, shift = Math.clz32(mask), wanted = tagOf(hash);
    // With no table, the entries stand in for the slots, from the first.
    const few = mask < 0;
    for (let slot = few ? 0 : hash >>> shift | 0, free = -1;; slot = slot + 1 & mask) {
      const tag = few ? (slot < this.size ? wanted : EMPTY) : tags[slot];
      if (tag === EMPTY) return adding ? this.#append(hash, free < 0 ? slot : free) : -1;
      if (tag === DELETED) free = free < 0 ? slot : free;
      else if (tag === wanted) {
        if (!few) this.#place();
        const index = few ? slot : this.#indices[slot], at = ENTRY * index;
        const first = entries[at], second = entries[at + 1];
        if (first === sought.a && second === sought.b && entries[at + 2] === sought.c) return index;
        if (first === ELSEWHERE && this.#isSoughtAt(second)) return index;
      }
    }
  }

  #isSoughtAt(start: number): boolean {
    const { words, length } = sought, own = this.#long!.words;
    for (let i = 0; i < length; i++) if (own[start + i] !== words[i]) return false;
    return true;
  }

  #append(hash: number, slot: number): number {
    const index = this.size++, at = ENTRY * index;
    if (at === this.#entries.length) this.#entries = grownInts(this.#entries, FEW * ENTRY);
    const entries = this.#entries;
    // A packed key has no room for marks.
    if (sought.packed ? sought.markCount > 0 : sought.length > SHORT) {
      entries[at] = ELSEWHERE;
      entries[at + 1] = this.#appendLong();
    } else {
      entries[at] = sought.a;
      entries[at + 1] = sought.b;
      entries[at + 2] = sought.c;
      if (sought.markCount > 0) this.#marks = withMarks(this.#marks, at);
    }
    entries[at + HASH] = hash;
    if (index < 3 * (this.#tags.length >> 2)) {
      this.#tags[slot] = tagOf(hash);
      this.#lateSlots[index & BATCH - 1] = slot;
      if (this.size - this.#placed === BATCH) this.#place();
    } else if (index >= FEW) this.#growTable();
    return index;
  }

  // Stores the sought key after the other long ones, and returns where it starts.
  #appendLong(): number {
    const long = this.#long ??= { words: NO_INTS, marks: NO_INTS, used: 0 }, start = long.used;
    long.used += sought.length;
    if (long.used > long.words.length) long.words = grownInts(long.words, long.used + 16);
    const { words, length } = sought, own = long.words;
    for (let i = 0; i < length; i++) own[start + i] = words[i];
    long.marks = withMarks(long.marks, start);
    return start;
  }

  #place(): void {
    const indices = this.#indices, slots = this.#lateSlots, size = this.size;
    for (let index = this.#placed; index < size; index++) indices[slots[index & BATCH - 1]] = index;
    this.#placed = size;
  }

  #growTable(): void {
    if (this.#tags === NO_TAGS) this.#lateSlots = int32s(BATCH);
    this.#placed = this.size;
    const length = Math.max(16, 2 * this.#tags.length);
    const tags = this.#tags = touched(bytes(length)), indices = this.#indices = int32s(length);
    const entries = this.#entries, mask = length - 1, shift = Math.clz32(mask);
    for (let index = 0; index < this.size; index++) {
      if (!this.isLive(index)) continue;
      const hash = entries[ENTRY * index + HASH];
      let slot = hash >>> shift | 0;
      while (tags[slot] !== EMPTY) slot = slot + 1 & mask;
      tags[slot] = tagOf(hash);
      indices[slot] = index;
    }
  }
}

function tagOf(hash: number): number {
  return Math.max(hash & 255, DELETED + 1);
}

function soughtHash(seed: number): number {
  const hash = sought.length > SHORT && !sought.packed ? withLaterWords(seed) : seed;
  return mixed(mixed(mixed(mixed(hash ^ sought.a) ^ sought.b) ^ sought.c));
}

// Two rounds for each, so that no difference in one is undone by one in the next.
function withLaterWords(hash: number): number {
  const { words, length } = sought;
  for (let i = SHORT; i < length; i++) hash = mixed(mixed(hash ^ words[i]));
  return hash;
}

function mixed(bits: number): number {
  bits = Math.imul(bits, 0x9e3779b1 | 0);
  return bits ^ bits >>> 15;
}
