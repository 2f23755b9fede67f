import { refuse } from "../checks.ts";
import { Pool } from "./pool.ts";

// The words of an entry: two of key, two of value, the next entry of its bucket, and flags.
const LOW = 0, HIGH = 1, VALUE = 2, NEXT = 4, FLAGS = 5, WORDS = 6;
// The key is 2^63 or more, which its words alone do not tell from a negative one; it is a bigint.
const UNSIGNED = 1, BIGINT_KEY = 2;
// A number or a 64-bit bigint lies in the entry itself, which spares a cache miss and the garbage
// collector. For any other value, the entry has its place in a pool.
const BIGINT_VALUE = 4, POOLED_VALUE = 8;

/**
 * A map from integers: bigints in `[-2^63, 2^64)`, or numbers up to 2^53 - 1 in size. `5` and `5n`
 * are one key. The hash is seeded at random, so each operation on one key is expected amortised
 * O(1) whatever the keys. Entries iterate in the order of adding, until one is deleted.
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
  // Entries are numbered from 1, so that 0 can end a chain. Entry 0 holds the key being looked up.
  #entries = new Int32Array(4 * WORDS);
  #wide = new BigInt64Array(this.#entries.buffer);
  #reals = new Float64Array(this.#entries.buffer);
  // The first entry of each bucket.
  #heads = new Int32Array(8);
  #size = 0;
  #deletions = 0;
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
    return this.#find(key) !== 0;
  }

  /** The value of `key`, if it is present. */
  get(key: K): V | undefined {
    const entry = this.#find(key);
    return entry === 0 ? undefined : this.#valueOf(entry);
  }

  /** Gives `key` the value `value`. */
  set(key: K, value: V): void {
    let entry = this.#find(key);
    if (entry !== 0) this.#dropValue(entry);
    else {
      entry = ++this.#size;
      if (entry * WORDS === this.#entries.length) this.#grow();
      this.#place(0, entry);
    }
    const entries = this.#entries, at = entry * WORDS;
    if (typeof value === "number") this.#reals[at + VALUE >> 1] = value;
    else if (typeof value === "bigint" && BigInt.asIntN(64, value) === value) {
      this.#wide[at + VALUE >> 1] = value;
      entries[at + FLAGS] |= BIGINT_VALUE;
    } else {
      entries[at + VALUE] = this.#pool.add(value);
      entries[at + FLAGS] |= POOLED_VALUE;
    }
  }

  /** Removes `key`, and returns whether it was present. The last entry takes its place. */
  delete(key: K): boolean {
    const entry = this.#find(key);
    if (entry === 0) return false;
    const last = this.#size--;
    this.#deletions++;
    this.#dropValue(entry);
    this.#unlink(entry);
    if (entry !== last) {
      this.#unlink(last);
      this.#place(last, entry);
    }
    return true;
  }

  /** The keys, each of the type that it was added as. */
  *keys(): IterableIterator<K> {
    for (const [key] of this) yield key;
  }

  /** The values. */
  *values(): IterableIterator<V> {
    for (const [, value] of this) yield value;
  }

  /**
   * The `[key, value]` pairs. The loop may delete the key that it is on; deleting another throws.
   */
  *[Symbol.iterator](): Iterator<[K, V]> {
    for (let entry = 1; entry <= this.size;) {
      const key = this.#keyOf(entry), deletions = this.#deletions;
      yield [key, this.#valueOf(entry)];
      const gone = !this.has(key);
      if (this.#deletions > deletions + +gone) {
        refuse("go on iterating", "a deletion moved the entries");
      }
      if (!gone) entry++;
    }
  }

  #keyOf(entry: number): K {
    const flags = this.#entries[entry * WORDS + FLAGS], bits = this.#wide[entry * WORDS >> 1];
    return (flags & UNSIGNED
      ? BigInt.asUintN(64, bits)
      : flags & BIGINT_KEY
      ? bits
      : Number(bits)) as K;
  }

  #valueOf(entry: number): V {
    const at = entry * WORDS, flags = this.#entries[at + FLAGS];
    if (flags & POOLED_VALUE) return this.#pool.items[this.#entries[at + VALUE]];
    return (flags & BIGINT_VALUE ? this.#wide[at + VALUE >> 1] : this.#reals[at + VALUE >> 1]) as V;
  }

  #dropValue(entry: number): void {
    const entries = this.#entries, at = entry * WORDS;
    if (entries[at + FLAGS] & POOLED_VALUE) this.#pool.release(entries[at + VALUE]);
    entries[at + FLAGS] &= UNSIGNED | BIGINT_KEY;
  }

  // Puts `key` into entry 0, and returns the entry that has it, or 0.
  #find(key: K): number {
    const entries = this.#entries;
    let flags = 0;
    if (typeof key === "bigint") {
      this.#wide[0] = key;
      flags = BigInt.asIntN(64, key) === key ? BIGINT_KEY : unsignedFlags(key);
    } else {
      if (!Number.isSafeInteger(key)) refuseKey(key);
      entries[LOW] = key;
      entries[HIGH] = Math.floor(key / 2 ** 32);
    }
    entries[FLAGS] = flags;
    const low = entries[LOW], high = entries[HIGH];
    let entry = this.#heads[this.#bucket(low, high)];
    while (entry !== 0) {
      const at = entry * WORDS, unlike = (entries[at + FLAGS] ^ flags) & UNSIGNED;
      if ((entries[at + LOW] ^ low | entries[at + HIGH] ^ high | unlike) === 0) break;
      entry = entries[at + NEXT];
    }
    return entry;
  }

  // Every bit of the key reaches the top bits of the hash, which choose the bucket.
  #bucket(low: number, high: number): number {
    let hash = Math.imul(high ^ this.#seed, 0x9e3779b1 | 0);
    hash = Math.imul(hash ^ hash >>> 15, 0x85ebca6b | 0);
    hash = Math.imul(hash ^ hash >>> 13 ^ low, 0xc2b2ae35 | 0);
    return Math.imul(hash ^ hash >>> 16, 0x27d4eb2f) >>> Math.clz32(this.#heads.length) + 1;
  }

  // Gives entry `to` the key and value of entry `from`, and puts it at the head of its bucket.
  #place(from: number, to: number): void {
    const entries = this.#entries, source = from * WORDS, at = to * WORDS;
    const low = entries[at + LOW] = entries[source + LOW];
    const high = entries[at + HIGH] = entries[source + HIGH];
    entries[at + VALUE] = entries[source + VALUE];
    entries[at + VALUE + 1] = entries[source + VALUE + 1];
    entries[at + FLAGS] = entries[source + FLAGS];
    const bucket = this.#bucket(low, high);
    entries[at + NEXT] = this.#heads[bucket];
    this.#heads[bucket] = to;
  }

  #unlink(entry: number): void {
    const entries = this.#entries, at = entry * WORDS, next = entries[at + NEXT];
    const bucket = this.#bucket(entries[at + LOW], entries[at + HIGH]);
    let before = this.#heads[bucket];
    if (before === entry) {
      this.#heads[bucket] = next;
      return;
    }
    while (entries[before * WORDS + NEXT] !== entry) before = entries[before * WORDS + NEXT];
    entries[before * WORDS + NEXT] = next;
  }

  #grow(): void {
    const old = this.#entries;
    (this.#entries = new Int32Array(2 * old.length)).set(old);
    this.#wide = new BigInt64Array(this.#entries.buffer);
    this.#reals = new Float64Array(this.#entries.buffer);
    this.#heads = new Int32Array(2 * this.#heads.length);
    for (let entry = 1; entry * WORDS < old.length; entry++) this.#place(entry, entry);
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
