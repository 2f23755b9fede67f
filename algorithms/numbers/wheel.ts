// A segmented sieve in which byte i stands for the 30 numbers from 30i on. It has a bit for each of
// the eight that 2, 3 and 5 do not divide.

import { trailingZeros32 } from "./bits.ts";

/** The least number that a `Wheel` may start from. */
export const FIRST_SIEVED = 30;

const RESIDUES = [1, 7, 11, 13, 17, 19, 23, 29];

// The multiples of 7, 11 and 13 repeat after this many bytes, so they are struck only once.
const PERIOD = 1001;

// A segment has this many periods of words, which fit in the second-level cache.
const CACHED = 32;

// The bytes that are listed at a time.
const PIECE = 2048;

// At 8r + b, the factor below 30 that takes a number with the remainder r to bit b.
let factors: Uint8Array | undefined;
// How far the number of each bit of a word lies past the word's start.
let distances: Uint8Array;

/** Lists the primes of a range, a piece at a time. Unchecked. */
export class Wheel {
  /** The piece's primes are `base + found[i]`, for each `i` below `count`. */
  base = 0;
  count = 0;
  readonly found: Int32Array;
  readonly #l: number;
  readonly #r: number;
  readonly #primes: Int32Array;
  readonly #pattern: Uint8Array;
  readonly #flags: Uint8Array;
  readonly #words: Int32Array;
  // The byte where the segment starts, and the word of it that is to be listed next.
  #start: number;
  #at = 0;

  /** The range is `[l, r)`, and `primes` are all those up to the root of its last number. */
  constructor(l: number, r: number, primes: Int32Array) {
    if (!factors) makeTables();
    this.#l = l, this.#r = r;
    // The bits and the pattern stand for the first six.
    this.#primes = primes.subarray(6);
    const start = this.#start = Math.floor(l / 30), needed = Math.ceil((r / 30 - start) / 4);
    // Each segment has a cost for each prime, so it grows with them.
    const words = Math.min(needed, PERIOD * Math.max(CACHED, Math.ceil(Math.sqrt(r) / 16e3)));
    this.#flags = new Uint8Array((this.#words = new Int32Array(words)).buffer);
    this.found = new Int32Array(8 * Math.min(4 * words, PIECE));
    this.#pattern = new Uint8Array(4 * words).fill(255);
    for (const prime of [7, 11, 13]) strike(this.#pattern, -(start % prime) | 0, prime);
    this.#sieve();
  }

  /**
   * Moves to the next piece, and returns whether there is one. Its loops are its own, since V8 would
   * inline a helper's too early, and then never optimise them fully.
   */
  advance(): boolean {
    const words = this.#words, from = this.#at % words.length;
    const base = this.base = 30 * (this.#start + 4 * this.#at), found = this.found;
    if (base >= this.#r) return false;
    if (from < this.#at) {
      this.#start += 4 * words.length;
      this.#sieve();
    }
    const to = this.#at = Math.min(from + PIECE / 4, words.length), table = distances;
    let count = 0;
    for (let i = from, offset = 0; i < to; i++, offset += 120) {
      for (let word = words[i]; word !== 0; word &= word - 1 | 0) {
        found[count++] = offset + table[trailingZeros32(word)];
      }
    }
    while (count > 0 && base + found[count - 1] >= this.#r) count--;
    for (; count > 0 && base + found[0] < this.#l; count--) found.copyWithin(0, 1, count);
    this.count = count;
    return true;
  }

  #sieve(): void {
    this.#flags.set(this.#pattern);
    strikeAll(this.#flags, this.#start, this.#primes);
  }
}

function makeTables(): void {
  factors = new Uint8Array(240);
  for (const r of RESIDUES) {
    for (const factor of RESIDUES) factors[8 * r + RESIDUES.indexOf(r * factor % 30)] = factor;
  }
  distances = new Uint8Array(32).map((_, bit) => 30 * (bit >> 3) + RESIDUES[bit & 7]);
}

function strikeAll(flags: Uint8Array, start: number, primes: Int32Array): void {
  for (let i = 0; i < primes.length; i++) {
    // No turn before the one with its square is needed.
    const p = primes[i], turn = Math.floor(Math.max(start / p, p / 30)) * p - start;
    if (turn >= flags.length) break;
    strike(flags, turn | 0, p);
  }
}

// Clears the multiples of `p`. They repeat in turns of `p` bytes, and the first starts at `turn`.
function strike(flags: Uint8Array, turn: number, p: number): void {
  const size = flags.length | 0, row = p % 30 << 3;
  const a = byteOf(p, row), b = byteOf(p, row + 1), c = byteOf(p, row + 2), d = byteOf(p, row + 3);
  const e = byteOf(p, row + 4), f = byteOf(p, row + 5), g = byteOf(p, row + 6);
  const h = byteOf(p, row + 7);
  for (; turn < size; turn = turn + p | 0) {
    clear(flags, turn + a, size, 1), clear(flags, turn + b, size, 2);
    clear(flags, turn + c, size, 4), clear(flags, turn + d, size, 8);
    clear(flags, turn + e, size, 16), clear(flags, turn + f, size, 32);
    clear(flags, turn + g, size, 64), clear(flags, turn + h, size, 128);
  }
}

function byteOf(p: number, entry: number): number {
  return Math.imul(p, factors![entry]) / 30 | 0;
}

function clear(flags: Uint8Array, at: number, size: number, bit: number): void {
  if (at >>> 0 < size) flags[at | 0] &= ~bit;
}
