// Polynomial hashes over the field of x + yi modulo the prime 2^31 - 1, which has about 2^62 elements
// and multiplies with no bigint. An element is two adjacent cells of an array: x, then y.

import { checkRange, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { codesOf, type Symbols } from "./symbols.ts";

// What all instances share, so that their hashes can be compared: the powers of the random base, and
// a cell to read a hash from as one bigint.
interface Shared {
  powers: Int32Array;
  readonly halves: Int32Array;
  readonly whole: BigInt64Array;
  // A serial number for each symbol that is too large for a number.
  readonly serials: Map<bigint, number>;
}

let common: Shared | undefined;

/**
 * Hashes of every range of a text, for comparing ranges of one text or of several. The base is drawn
 * at random in each run, so no input can be built against it: two different ranges of up to n symbols
 * collide with probability at most n / 2^61. A string is indexed by code point.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const text = new RollingHash("abracadabra");
 * assert(text.equal(0, 4, 7, 11));
 * assert.equal(text.hash(1, 4), new RollingHash("bra").hash(0, 3));
 * assert.equal(text.commonPrefix(0, 3), 1);
 * ```
 */
export class RollingHash {
  /** The number of symbols. */
  readonly length: number;
  // Element i is the hash of the first i symbols.
  readonly #prefixes: Int32Array;
  readonly #shared: Shared;

  /** O(n). */
  constructor(text: Symbols) {
    const codes = codesOf(text);
    this.length = codes.length;
    this.#shared = sharedUpTo(codes.length);
    this.#prefixes = prefixHashes(asNumbers(codes, this.#shared.serials), this.#shared.powers);
  }

  /** The hash of `[l, r)`, in `[0, 2^63)`, to use as a key. It differs from run to run. O(1). */
  hash(l: number, r: number): bigint {
    checkRange(l, r, this.length);
    const { powers, halves, whole } = this.#shared, prefixes = this.#prefixes;
    const x = -prefixes[2 * l] | 0, y = -prefixes[2 * l + 1] | 0;
    mulAdd(halves, 0, x, y, powers, r - l, prefixes[2 * r], prefixes[2 * r + 1]);
    return whole[0];
  }

  /** Whether `[l, r)` of this text equals `[otherL, otherR)` of `other`, by default this. O(1). */
  equal(l: number, r: number, otherL: number, otherR: number, other?: RollingHash): boolean {
    other = arguments.length > 4 ? checkHashed(other) : this;
    checkRange(l, r, this.length);
    checkRange(otherL, otherR, other.length);
    return r - l === otherR - otherL && this.#match(l, other, otherL, r - l);
  }

  /** How many symbols match from `i` in this text and from `j` in `other`. O(log of the result). */
  commonPrefix(i: number, j: number, other?: RollingHash): number {
    other = arguments.length > 2 ? checkHashed(other) : this;
    checkRange(i, this.length, this.length);
    checkRange(j, other.length, other.length);
    // A prefix of length `yes` matches, and one of length `no` does not.
    let yes = 0, no = Math.min(this.length - i, other.length - j) + 1;
    while (no - yes > 1) {
      const length = Math.min(2 * yes + 1, yes + no >>> 1);
      if (this.#match(i, other, j, length)) yes = length;
      else no = length;
    }
    return yes;
  }

  // The difference of two hashes takes only one product.
  #match(i: number, other: RollingHash, j: number, length: number): boolean {
    const { powers, halves } = this.#shared, ours = this.#prefixes, theirs = other.#prefixes;
    const x = theirs[2 * j] - ours[2 * i] | 0, y = theirs[2 * j + 1] - ours[2 * i + 1] | 0;
    i += length, j += length;
    const endX = ours[2 * i] - theirs[2 * j] | 0, endY = ours[2 * i + 1] - theirs[2 * j + 1] | 0;
    mulAdd(halves, 0, x, y, powers, length, endX, endY);
    return (halves[0] | halves[1]) === 0;
  }
}

function checkHashed(text: unknown): RollingHash {
  if (text instanceof RollingHash) return text;
  refuse(`compare with a value of type ${typeof text}`, "the other text must be a RollingHash");
}

// The shared state, with the powers of the base up to `exponent`.
function sharedUpTo(exponent: number): Shared {
  if (!common) {
    const halves = new Int32Array(2), draw = () => Math.random() * 0x7fffffff;
    const powers = Int32Array.of(1, 0, draw(), draw());
    common = { powers, halves, whole: new BigInt64Array(halves.buffer), serials: new Map() };
  }
  const known = common.powers.length / 2;
  if (exponent < known) return common;
  const count = Math.max(exponent + 1, 2 * known), powers = new Int32Array(2 * count);
  powers.set(common.powers);
  common.powers = powers;
  // Halving the exponent, unlike lowering it by one, lets the products overlap in the processor.
  for (let k = known; k < count; k++) {
    mulAdd(powers, k, powers[k & ~1], powers[k | 1], powers, k + 1 >> 1, 0, 0);
  }
  return common;
}

function prefixHashes(codes: ArrayLike<number>, powers: Int32Array): Int32Array {
  const prefixes = int32s(2 * codes.length + 2);
  for (let i = 0; i < codes.length; i++) {
    // Each symbol is an element of its own, and none is zero, so that lengths tell apart too.
    const x = (codes[i] & 0x3ffffff) + 1, y = Math.floor(codes[i] / 0x4000000) | 0;
    mulAdd(prefixes, i + 1, prefixes[2 * i], prefixes[2 * i + 1], powers, 1, x, y);
  }
  return prefixes;
}

// Each bigint becomes the number that equals it, or else one from 2^53 up that no other symbol has.
function asNumbers(codes: ArrayLike<number>, serials: Map<bigint, number>): ArrayLike<number> {
  if (typeof codes[0] !== "bigint") return codes;
  return Array.from(codes as unknown as bigint[], (symbol) => {
    if (Number.isSafeInteger(Number(symbol))) return Number(symbol);
    if (!serials.has(symbol)) serials.set(symbol, serials.size);
    return 2 ** 53 + 2 * serials.get(symbol)!;
  });
}

// Sets element `at` of `out` to (x + yi) * base^exponent + (addX + addY i), with parts in [0, p).
// deno-fmt-ignore
function mulAdd(
  out: Int32Array, at: number,
  x: number, y: number, powers: Int32Array, exponent: number,
  addX: number, addY: number,
): void {
  const p = 0x7fffffff, u = powers[2 * exponent], v = powers[2 * exponent + 1];
  const lowX = Math.imul(x, u) - Math.imul(y, v) + addX | 0;
  const lowY = Math.imul(x, v) + Math.imul(y, u) + addY | 0;
  out[2 * at] = lift(balanced(lowX, (x * u - y * v + addX) * (1 / p), p), p);
  out[2 * at + 1] = lift(balanced(lowY, (x * v + y * u + addY) * (1 / p), p), p);
}
