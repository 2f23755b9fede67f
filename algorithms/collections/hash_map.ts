import { refuse } from "../internal/checks.ts";
import { argsort } from "../sequences/sort.ts";
import { touched } from "../internal/touched.ts";
import { Pool } from "../internal/pool.ts";

// A slot's mark is one of these two, or else has some of the key's hash above the four flags.
const EMPTY = 0, DELETED = 1, FLAGS = 15;
// The key is 2^63 or more, which its words alone do not tell from a negative one; it is a bigint.
const UNSIGNED = 1, BIGINT_KEY = 2;
// A number or a 64-bit bigint lies in the slot itself, which spares a cache miss and the garbage
// collector. For any other value, the slot has its place in a pool.
const BIGINT_VALUE = 4, POOLED_VALUE = 8;

/**
 * A map from integers: bigints in `[-2^63, 2^64)`, or numbers up to 2^53 - 1 in size. `5` and `5n`
 * are one key. The hash is seeded at random, so each operation on one key is expected amortised
 * O(1) whatever the keys. Entries iterate in the order of adding.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const names = new HashMap<bigint, string>();
 * names.set(10n ** 18n, "quintillion");
 * assert.equal(names.get(10n ** 18n), "quintillion");
 * assert.equal(names.has(1n), false);
 * ```
 */
export class HashMap<K extends number | bigint = number | bigint, V = number> {
  // Linear probing over the marks, which are small enough to stay in the cache.
  #marks = new Uint8Array(8);
  // A slot has two words of key and two of value. The key being looked up follows the last slot.
  #words = new Int32Array(4 * 8 + 2);
  #wide = new BigInt64Array(this.#words.buffer);
  #reals = new Float64Array(this.#words.buffer);
  // When each slot was filled, counted in additions.
  #ages = new Uint32Array(8);
  #additions = 0;
  #size = 0;
  // How many more empty slots may be filled.
  #room = 6;
  // The mark of the key that was looked up last.
  #mark = 0;
  readonly #pool = new Pool<V>();
  readonly #seed = Math.random() * 2 ** 30 | 0;

  /** Starts with `entries`, of which the last wins where keys are equal. O(n). */
  constructor(entries: Iterable<readonly [NoInfer<K>, V]> = []) {
    for (const [key, value] of entries) this.set(key, value);
  }

  /** The number of keys. */
  get size(): number {
    return this.#size;
  }

  /** Whether `key` is present. */
  has(key: K): boolean {
    return this.#find(key) >= 0;
  }

  /** The value of `key`, if it is present. */
  get(key: K): V | undefined {
    const slot = this.#find(key);
    if (slot < 0) return undefined;
    const mark = this.#marks[slot];
    if (mark & POOLED_VALUE) return this.#pool.items[this.#words[4 * slot + 2]];
    return (mark & BIGINT_VALUE ? this.#wide[2 * slot + 1] : this.#reals[2 * slot + 1]) as V;
  }

  /** Gives `key` the value `value`. */
  set(key: K, value: V): void {
    if (this.#room === 0) this.#rebuild();
    let slot = this.#find(key);
    if (slot >= 0) this.#dropValue(slot);
    else this.#occupy(slot = ~slot);
    if (typeof value === "number") this.#reals[2 * slot + 1] = value;
    else if (typeof value === "bigint" && BigInt.asIntN(64, value) === value) {
      this.#wide[2 * slot + 1] = value;
      this.#marks[slot] |= BIGINT_VALUE;
    } else {
      this.#words[4 * slot + 2] = this.#pool.add(value);
      this.#marks[slot] |= POOLED_VALUE;
    }
  }

  /** Removes `key`, and returns whether it was present. */
  delete(key: K): boolean {
    const slot = this.#find(key);
    if (slot < 0) return false;
    this.#dropValue(slot);
    this.#marks[slot] = DELETED;
    this.#size--;
    // Shrinking keeps iteration in proportion to the size.
    if (64 * (this.#size + 1) < this.#marks.length) this.#rebuild();
    return true;
  }

  /** The keys as they are now, each of the type that it was added as. O(n). */
  keys(): K[] {
    const slots: number[] = [];
    this.#marks.forEach((mark, slot) => mark > FLAGS && slots.push(slot));
    return Array.from(argsort(slots.map((slot) => this.#ages[slot])), (i) => this.#keyOf(slots[i]));
  }

  /** The values as they are now. O(n). */
  values(): V[] {
    return this.keys().map((key) => this.get(key)!);
  }

  /** The `[key, value]` pairs. The loop may change the map, and does not see keys that it adds. */
  *[Symbol.iterator](): Iterator<[K, V]> {
    for (const key of this.keys()) if (this.has(key)) yield [key, this.get(key)!];
  }

  #keyOf(slot: number): K {
    const mark = this.#marks[slot], bits = this.#wide[2 * slot];
    if (mark & UNSIGNED) return BigInt.asUintN(64, bits) as K;
    return (mark & BIGINT_KEY ? bits : Number(bits)) as K;
  }

  #dropValue(slot: number): void {
    if (this.#marks[slot] & POOLED_VALUE) this.#pool.release(this.#words[4 * slot + 2]);
    this.#marks[slot] &= ~(BIGINT_VALUE | POOLED_VALUE);
  }

  // Gives an empty slot the key that was looked up last.
  #occupy(slot: number): void {
    const words = this.#words, sought = words.length - 2;
    words[4 * slot] = words[sought];
    words[4 * slot + 1] = words[sought + 1];
    this.#marks[slot] = this.#mark;
    this.#ages[slot] = this.#additions++;
    this.#size++;
    this.#room--;
  }

  // The slot that has `key`, or the complement of the empty one where it belongs.
  #find(key: K): number {
    const words = this.#words, marks = this.#marks, sought = words.length - 2;
    let flags = 0;
    if (typeof key === "bigint") {
      this.#wide[sought >> 1] = key;
      flags = BigInt.asIntN(64, key) === key ? BIGINT_KEY : unsignedFlags(key);
    } else {
      if (!Number.isSafeInteger(key)) refuseKey(key);
      words[sought] = key;
      words[sought + 1] = Math.floor(key / 2 ** 32);
    }
    const low = words[sought], high = words[sought + 1], hash = this.#hash(low, high);
    const wanted = this.#mark = (hash & 0xf0 || 0x10) | flags;
    for (let slot = hash >>> Math.clz32(marks.length) + 1;; slot = slot + 1 & marks.length - 1) {
      const mark = marks[slot];
      if (mark === EMPTY) return ~slot;
      if ((mark ^ wanted) & (0xf0 | UNSIGNED)) continue;
      if (words[4 * slot] === low && words[4 * slot + 1] === high) return slot;
    }
  }

  // Every bit of the key reaches the top bits of the hash, which choose the slot.
  #hash(low: number, high: number): number {
    let hash = Math.imul(high ^ this.#seed, 0x9e3779b1 | 0);
    hash = Math.imul(hash ^ hash >>> 15, 0x85ebca6b | 0);
    hash = Math.imul(hash ^ hash >>> 13 ^ low, 0xc2b2ae35 | 0);
    return Math.imul(hash ^ hash >>> 16, 0x27d4eb2f);
  }

  // Moves the entries to a table that they fill from a quarter to a half of.
  #rebuild(): void {
    const oldMarks = this.#marks, oldWords = this.#words, oldAges = this.#ages;
    const shift = Math.clz32(this.#size | 2) - 1, capacity = 1 << 32 - shift;
    const marks = this.#marks = touched(new Uint8Array(capacity));
    const words = this.#words = new Int32Array(4 * capacity + 2);
    const ages = this.#ages = new Uint32Array(capacity);
    this.#wide = new BigInt64Array(words.buffer);
    this.#reals = new Float64Array(words.buffer);
    this.#room = 3 * (capacity >> 2) - this.#size;
    for (let old = 0; old < oldMarks.length; old++) {
      if (oldMarks[old] <= FLAGS) continue;
      let slot = this.#hash(oldWords[4 * old], oldWords[4 * old + 1]) >>> shift;
      while (marks[slot] !== EMPTY) slot = slot + 1 & capacity - 1;
      marks[slot] = oldMarks[old];
      ages[slot] = oldAges[old];
      for (let i = 0; i < 4; i++) words[4 * slot + i] = oldWords[4 * old + i];
    }
  }
}

function unsignedFlags(key: bigint): number {
  if (BigInt.asUintN(64, key) !== key) refuseKey(key);
  return BIGINT_KEY | UNSIGNED;
}

function refuseKey(key: unknown): never {
  refuse(
    `use the key ${String(key)}`,
    "it must be a bigint in [-2^63, 2^64), or an integer number up to 2^53 - 1 in size",
  );
}
