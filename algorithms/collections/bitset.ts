import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { popcount32, trailingZeros32 } from "../numbers/bits.ts";
import { checkInteger } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { checkCallback, secondOr } from "./arguments.ts";

/**
 * A set of integers in `[0, length)`, a bit each. The operations on whole sets work in place and
 * take O(length / 32), which also pays for the first `next` or `previous` after them. Two sets that
 * meet must have one length.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const sums = new Bitset(10, [0]);
 * for (const coin of [3, 5]) sums.or(sums, coin);
 * assert.deepEqual([...sums], [0, 3, 5, 8]);
 * assert.equal(sums.next(6), 8);
 * ```
 */
export class Bitset {
  /** The number of bits. */
  readonly length: number = 0;
  // The bits from `length` on are always 0.
  readonly #words: Int32Array;
  // The words, then their summaries: a bit of each level tells whether a word of the level below is
  // not 0. The summaries are made when a search needs them, and dropped by a change to the whole
  // set.
  readonly #levels: Int32Array[];

  /**
   * A set as long as `digits`, a string of 0 and 1 or its bytes, which has `i` if digit `i` from the
   * left is 1. O(length).
   *
   * @example
   * ```ts
   * import assert from "node:assert/strict";
   *
   * assert.deepEqual([...Bitset.fromDigits("01100")], [1, 2]);
   * ```
   */
  static fromDigits(digits: string | Uint8Array): Bitset {
    const isText = typeof digits === "string";
    if (!isText && !(digits instanceof Uint8Array)) {
      refuse("read the digits", "give a string of 0 and 1, or its bytes");
    }
    const set = new Bitset(digits.length), words = set.#words;
    for (let i = isText ? 0 : packDigits(digits, words); i < digits.length; i++) {
      const code = isText ? digits.charCodeAt(i) : digits[i];
      if (code >> 1 !== 24) refuse(`read digit ${i}`, `its code, ${code}, is not that of 0 or 1`);
      words[i >> 5] |= (code & 1) << i;
    }
    return set;
  }

  /** Starts with just `members`. O(length / 32), and O(1) for each member. */
  constructor(length: number, members: Iterable<number> = []) {
    checkSize(length);
    this.length = length | 0;
    this.#levels = [this.#words = int32s(length + 31 >>> 5)];
    for (const i of members) this.add(i);
  }

  /** Whether `i` is a member. O(1). */
  has(i: number): boolean {
    checkIndex(i, this.length);
    return (this.#words[i >> 5] >> i & 1) === 1;
  }

  /** Makes `i` a member. O(log₃₂ length) at most. */
  add(i: number): void {
    if (arguments.length > 1) checkCallback(arguments);
    checkIndex(i, this.length);
    const levels = this.#levels;
    for (let level = 0; level < levels.length; level++, i >>= 5) {
      const words = levels[level], word = words[i >> 5];
      words[i >> 5] = word | 1 << i;
      if (word !== 0) return;
    }
  }

  /** Makes `i` no member. O(log₃₂ length) at most. */
  delete(i: number): void {
    if (arguments.length > 1) checkCallback(arguments);
    checkIndex(i, this.length);
    const levels = this.#levels;
    for (let level = 0; level < levels.length; level++, i >>= 5) {
      if ((levels[level][i >> 5] &= ~(1 << i)) !== 0) return;
    }
  }

  /** Adds `i` if it is no member, and otherwise deletes it. O(log₃₂ length) at most. */
  toggle(i: number): void {
    if (this.has(i)) this.delete(i);
    else this.add(i);
  }

  /** The least member that is `i` or more, or -1. `i` is any integer. O(log₃₂ length). */
  next(i: number): number {
    checkInteger(i);
    if (i >= this.length || this.length === 0) return -1;
    const levels = this.#summarised();
    let level = 0, at = Math.max(i, 0) | 0, bits;
    while ((bits = levels[level][at >> 5] >>> at | 0) === 0) {
      at = (at >> 5) + 1;
      if (++level === levels.length || at >> 5 === levels[level].length) return -1;
    }
    at += trailingZeros32(bits);
    while (level > 0) at = at << 5 | trailingZeros32(levels[--level][at]);
    return at;
  }

  /** The greatest member that is `i` or less, or -1. `i` is any integer. O(log₃₂ length). */
  previous(i: number): number {
    checkInteger(i);
    if (i < 0 || this.length === 0) return -1;
    const levels = this.#summarised();
    let level = 0, at = Math.min(i, this.length - 1) | 0, bits;
    while ((bits = levels[level][at >> 5] << ~at) === 0) {
      at = (at >> 5) - 1;
      if (at < 0) return -1;
      level++;
    }
    at -= Math.clz32(bits);
    while (level > 0) at = at << 5 | 31 - Math.clz32(levels[--level][at]);
    return at;
  }

  /** The number of members, or of those that `other` has too. */
  count(other?: Bitset): number {
    const words = this.#words, others = arguments.length > 0 ? this.#wordsOf(other!) : words;
    let count = 0;
    for (let i = 0; i < words.length; i++) count += popcount32(words[i] & others[i]);
    return count;
  }

  /** Keeps the members that `other` has too. With `shift`, it is `this &= other << shift`. */
  and(other: Bitset, shift?: number): this;
  and(other: Bitset): this {
    return this.#merge(other, secondOr(arguments, 0), 0, 0, -1);
  }

  /** Adds the members of `other`. With `shift`, it is `this |= other << shift`. */
  or(other: Bitset, shift?: number): this;
  or(other: Bitset): this {
    return this.#merge(other, secondOr(arguments, 0), -1, -1, -1);
  }

  /** Toggles the members of `other`. With `shift`, it is `this ^= other << shift`. */
  xor(other: Bitset, shift?: number): this;
  xor(other: Bitset): this {
    return this.#merge(other, secondOr(arguments, 0), -1, -1, 0);
  }

  /** Deletes the members of `other`. With `shift`, it is `this &= ~(other << shift)`. */
  andNot(other: Bitset, shift?: number): this;
  andNot(other: Bitset): this {
    return this.#merge(other, secondOr(arguments, 0), -1, 0, -1);
  }

  /** Adds `by`, which may be negative, to each member, and drops those that leave the range. */
  shift(by: number): this {
    return this.#merge(this, by, 0, -1, 0);
  }

  /** Toggles every bit. */
  not(): this {
    const words = this.#words;
    for (let i = 0; i < words.length; i++) words[i] = ~words[i];
    return this.#changed();
  }

  /** Deletes every member. */
  clear(): this {
    this.#words.fill(0);
    return this.#changed();
  }

  /** A copy. */
  clone(): Bitset {
    const copy = new Bitset(this.length);
    copy.#words.set(this.#words);
    return copy;
  }

  /** The members, ascending. */
  *[Symbol.iterator](): Iterator<number> {
    for (let i = this.next(0); i >= 0; i = this.next(i + 1)) yield i;
  }

  #wordsOf(other: Bitset): Int32Array {
    if (!(other instanceof Bitset)) refuse("combine the bitsets", "the other is not a Bitset");
    if (other.length !== this.length) {
      refuse("combine the bitsets", `their lengths are ${this.length} and ${other.length}`);
    }
    return other.#words;
  }

  #merge(other: Bitset, shift: number, mine: number, theirs: number, both: number): this {
    checkInteger(shift);
    const sources = this.#wordsOf(other), limit = this.length;
    mergeWords(this.#words, sources, Math.max(-limit, Math.min(shift, limit)), mine, theirs, both);
    return this.#changed();
  }

  #changed(): this {
    if (this.length & 31) this.#words[this.length >> 5] &= ~(-1 << this.length);
    if (this.#levels.length > 1) this.#levels.length = 1;
    return this;
  }

  #summarised(): Int32Array[] {
    const levels = this.#levels;
    while (levels[levels.length - 1].length > 1) levels.push(summary(levels[levels.length - 1]));
    return levels;
  }
}

// Fills whole words while their 32 digits are all 0 or 1, and returns how many digits it took.
function packDigits(digits: Uint8Array, words: Int32Array): number {
  const view = new DataView(digits.buffer, digits.byteOffset), end = digits.length & -32;
  for (let start = 0; start < end; start += 32) {
    let word = 0, all = 0;
    for (let i = 0; i < 32; i += 4) {
      const four = view.getInt32(start + i, true) ^ 0x30303030;
      all |= four;
      // The product gathers the low bit of each byte in its top four bits.
      word |= Math.imul(four, 0x10204080) >>> 28 << i;
    }
    if (all & ~0x01010101) return start;
    words[start >> 5] = word;
  }
  return end;
}

function summary(words: Int32Array): Int32Array {
  const bits = int32s(words.length + 31 >> 5);
  for (let i = 0; i < words.length; i++) bits[i >> 5] |= +(words[i] !== 0) << i;
  return bits;
}

// Each operation is the exclusive or of some of `a`, `b` and `a & b`, which three masks choose.
// `sources` may be `words` itself, so the walk goes against the shift, and reads before it writes.
function mergeWords(
  words: Int32Array,
  sources: Int32Array,
  shift: number,
  mine: number,
  theirs: number,
  both: number,
): void {
  const n = words.length, skip = shift >> 5, up = shift & 31, down = 31 - up;
  const step = shift < 0 ? 1 : -1;
  for (let i = shift < 0 ? 0 : n - 1; i >= 0 && i < n; i += step) {
    const from = i - skip;
    const high = from >= 0 && from < n ? sources[from] : 0;
    const low = from >= 1 && from <= n ? sources[from - 1] : 0;
    const a = words[i], b = high << up | low >>> 1 >>> down;
    words[i] = a & mine ^ b & (theirs ^ a & both);
  }
}
