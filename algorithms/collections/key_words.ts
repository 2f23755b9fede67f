// A key as a run of 32-bit words. Equal keys have equal runs, and no run starts another, so runs are
// compared with no need of their lengths.

import { refuse } from "../internal/checks.ts";
import { isRatio, isTuple, type Ratio, shown } from "../internal/comparator.ts";
import { grownInts } from "./columns.ts";
import { halves, joined, real, signed, unsigned } from "../internal/halves.ts";

// An integer from SMALL to 2^31 - 1 is its own word. A word below that tells what follows it.
const SMALL = -0x40000000;
/** Two words that start no key. */
export const NO_KEY = -0x80000000, ELSEWHERE = -0x7fffffff;
const FALSE = -0x7ffffffe, TRUE = -0x7ffffffd;
// Two words follow, with the 64 bits.
const SIGNED = -0x7ffffffc, UNSIGNED = -0x7ffffffb, REAL = -0x7ffffffa;
// One word follows, with the number of a string: the key itself, or the digits of a long bigint.
const TEXT = -0x7ffffff9, DIGITS = -0x7ffffff8;
// The numerator and the denominator follow.
const RATIO = -0x7ffffff7;
// The length is added to these. The parts follow, or else two words with the bits of all of them.
const PACKED = -0x7ffffff6, TUPLE = -0x7fffff00;
const MOST_PACKED = 64;

const BIGINT_MARK = 0, FRACTION_MARK = 1;
// The class of the fractions that were encoded. Importing it would put it in every bundle.
let Fraction: new (numerator: unknown, denominator: unknown) => Ratio;

/** A number, a 64-bit bigint or a small pair has up to this many words. Fewer are padded with 0. */
export const SHORT = 3;

/**
 * The key that was encoded last. `5`, `5n` and the fraction 5/1 have the same words, so `marks` lists
 * their types: each is twice the place where a part starts, plus a kind of mark. `a`, `b` and `c`
 * are its first three words or, if it is `packed`, a form of it that has only three.
 */
export const sought = {
  words: [0, 0, 0],
  length: 0,
  marks: [0],
  markCount: 0,
  packed: false,
  a: 0,
  b: 0,
  c: 0,
};

/** Numbers the strings in keys. */
export interface Strings {
  numberOf(text: string, adding: boolean): number;
}

/** Puts `key` in `sought`, or throws if it is no key. */
export function encode(key: unknown, strings: Strings, adding: boolean): void {
  const words = sought.words;
  sought.markCount = words[1] = words[2] = 0;
  sought.length = typeof key === "number" ? writeNumber(key, 0) : write(key, 0, strings, adding);
  if ((sought.packed = sought.length > SHORT && pack(sought.length - 1))) return;
  sought.a = words[0];
  sought.b = words[1];
  sought.c = words[2];
}

// A tuple of `count` small integers from 0 up, such as a board, goes in two words, which take its
// parts in turn. Returns whether the key is one.
function pack(count: number): boolean {
  const words = sought.words, bits = bitsEach(count);
  if (words[0] !== TUPLE + count || count > MOST_PACKED) return false;
  let all = 0, b = 0, c = 0;
  for (let i = count; i > 0; i--) {
    const filled = c << bits | words[i];
    all |= words[i];
    c = b;
    b = filled;
  }
  sought.a = PACKED + count;
  sought.b = b;
  sought.c = c;
  return all >>> bits === 0;
}

function bitsEach(count: number): number {
  return 32 / (count + 1 >> 1) | 0;
}

function unpack(count: number, b: number, c: number): number[] {
  const tuple = new Array<number>(count), bits = bitsEach(count);
  for (let i = 0; i < count; i++) tuple[i] = (i & 1 ? c : b) >> bits * (i >> 1) & (1 << bits) - 1;
  return tuple;
}

// Each of these writes from `at`, and returns where it stopped.

function write(key: unknown, at: number, strings: Strings, adding: boolean): number {
  if (typeof key === "number") return writeNumber(key, at);
  if (typeof key === "bigint") return writeBigint(key, at, strings, adding);
  if (typeof key === "string") return writeString(TEXT, strings.numberOf(key, adding), at);
  if (isTuple(key)) return writeTuple(key, at, strings, adding);
  if (isRatio(key)) return writeRatio(key, at, strings, adding);
  if (typeof key !== "boolean") {
    refuseKey(key, "keys are numbers, bigints, fractions, strings, booleans and arrays of them");
  }
  sought.words[at] = key ? TRUE : FALSE;
  return at + 1;
}

function writeTuple(
  key: ArrayLike<unknown>,
  at: number,
  strings: Strings,
  adding: boolean,
): number {
  sought.words[at++] = TUPLE + key.length | 0;
  for (let i = 0; i < key.length; i++) {
    const part = key[i];
    at = typeof part === "number" ? writeNumber(part, at) : write(part, at, strings, adding);
  }
  return at;
}

function writeNumber(key: number, at: number): number {
  if ((key | 0) === key && key >= SMALL) {
    sought.words[at] = key | 0;
    return at + 1;
  }
  if (Number.isSafeInteger(key)) {
    return writeWide(SIGNED, key | 0, Math.floor(key / 2 ** 32) | 0, at);
  }
  return writeReal(key, at);
}

function writeReal(key: number, at: number): number {
  if (key !== key) refuseKey(key, "it equals nothing");
  if (Number.isInteger(key)) refuseKey(key, "past 2^53 - 1 it may have been rounded; use bigint");
  real[0] = key;
  return writeWide(REAL, halves[0], halves[1], at);
}

function writeBigint(key: bigint, at: number, strings: Strings, adding: boolean): number {
  sought.marks[sought.markCount++] = 2 * at + BIGINT_MARK;
  signed[0] = key;
  const low = halves[0], high = halves[1];
  if (BigInt.asIntN(64, key) === key) {
    return high === low >> 31 ? writeNumber(low, at) : writeWide(SIGNED, low, high, at);
  }
  if (BigInt.asUintN(64, key) === key) return writeWide(UNSIGNED, low, high, at);
  return writeString(DIGITS, strings.numberOf(String(key), adding), at);
}

function writeRatio(key: Ratio, at: number, strings: Strings, adding: boolean): number {
  Fraction = key.constructor as typeof Fraction;
  if (key.denominator === 1n) {
    sought.marks[sought.markCount++] = 2 * at + FRACTION_MARK;
    return writeBigint(key.numerator, at, strings, adding);
  }
  sought.words[at] = RATIO;
  return writeBigint(
    key.denominator,
    writeBigint(key.numerator, at + 1, strings, adding),
    strings,
    adding,
  );
}

function writeWide(kind: number, low: number, high: number, at: number): number {
  const words = sought.words;
  words[at] = kind;
  words[at + 1] = low;
  words[at + 2] = high;
  return at + 3;
}

function writeString(kind: number, number: number, at: number): number {
  sought.words[at] = kind;
  sought.words[at + 1] = number;
  return at + 2;
}

function refuseKey(key: unknown, cause: string): never {
  refuse(`use the key ${shown(key)}`, cause);
}

/** Sets a bit of `marks` for each mark of `sought`, stored at `start`. It may return a longer copy. */
export function withMarks(marks: Int32Array, start: number): Int32Array {
  for (let i = 0; i < sought.markCount; i++) {
    const bit = 2 * start + sought.marks[i];
    if (bit >> 5 >= marks.length) marks = grownInts(marks, (bit >> 5) + 1);
    marks[bit >> 5] |= 1 << bit;
  }
  return marks;
}

// Where `read` has come to.
let cursor = 0;

/**
 * A new copy of the key that starts at `start` in `words`. `marks` comes from `withMarks`.
 */
export function decode(
  words: Int32Array,
  start: number,
  marks: Int32Array,
  strings: string[],
): unknown {
  cursor = start;
  return read(words, marks, strings);
}

function read(words: Int32Array, marks: Int32Array, strings: string[]): unknown {
  const at = cursor++, word = words[at];
  if (word >= TUPLE && word < SMALL) {
    const tuple = new Array(word - TUPLE);
    for (let i = 0; i < tuple.length; i++) tuple[i] = read(words, marks, strings);
    return tuple;
  }
  if (word >= PACKED && word < TUPLE) return unpack(word - PACKED, words[at + 1], words[at + 2]);
  if (word === RATIO) return new Fraction(read(words, marks, strings), read(words, marks, strings));
  const types = at >> 4 < marks.length ? marks[at >> 4] >> 2 * at : 0;
  const value = readScalar(word, words, (types >> BIGINT_MARK & 1) === 1, strings);
  return types >> FRACTION_MARK & 1 ? new Fraction(value, 1n) : value;
}

function readScalar(
  word: number,
  words: Int32Array,
  isBigint: boolean,
  strings: string[],
): unknown {
  if (word >= SMALL) return isBigint ? BigInt(word) : word;
  if (word === FALSE || word === TRUE) return word === TRUE;
  if (word === TEXT) return strings[words[cursor++]];
  if (word === DIGITS) return BigInt(strings[words[cursor++]]);
  const low = halves[0] = words[cursor++], high = halves[1] = words[cursor++];
  if (word === REAL) return real[0];
  if (word === UNSIGNED) return unsigned[0];
  return isBigint ? signed[0] : joined(low, high, false);
}
