import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";

/**
 * A seeded source of random values: one seed gives the same values on every runtime. Ranges are
 * half-open. It is not for cryptography.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const random = new Random(7);
 * const dice = random.ints(5, 1, 7);
 * assert.ok(dice.every((die) => 1 <= die && die <= 6));
 * assert.deepEqual(dice, new Random(7).ints(5, 1, 7));
 * ```
 */
export class Random {
  // The sfc32 generator: three chaotic words, and a counter that rules out short cycles.
  readonly #state = new Int32Array(4);

  /** `seed` is any integer up to 2^53 - 1 in size. Without one, each run differs. O(1). */
  constructor(seed?: number);
  constructor(seed: number) {
    if (arguments.length === 0) seed = Math.floor(Math.random() * 2 ** 53);
    if (!Number.isSafeInteger(seed)) refuse(`use seed ${seed}`, "it is not a safe integer");
    this.#state[1] = seed;
    this.#state[2] = Math.floor(seed / 2 ** 32);
    this.#state[3] = 1;
    // Seeds that differ in one bit need this many rounds to look unrelated.
    for (let i = 0; i < 16; i++) this.#bits32();
  }

  /**
   * An integer in `[lo, hi)`, each as likely. As numbers, the bounds and their gap go up to 2^53.
   * With a bigint for `hi`, it is `bigint(lo, hi)`. O(1).
   */
  int(lo: number, hi: number): number;
  int(lo: Integer, hi: bigint): bigint;
  int(lo: Integer, hi: Integer, extra?: unknown): Integer {
    if (extra !== undefined) refuse("draw an integer", "for several, write ints(n, lo, hi)");
    if (typeof lo === "bigint" || typeof hi === "bigint") return this.bigint(lo, hi);
    if (!Number.isSafeInteger(lo) || !Number.isInteger(hi) || hi <= lo) badBounds(lo, hi);
    const span = hi - lo;
    if (hi > 2 ** 53 || hi - 1 - lo >= 2 ** 53) badBounds(lo, hi);
    // A draw from the last, incomplete block of `span` values would favour the small ones.
    const limit = span <= 2 ** 32 ? 2 ** 32 : 2 ** 53;
    while (true) {
      const bits = span <= 2 ** 32 ? this.#bits32() >>> 0 : this.#bits53();
      const block = Math.floor(bits / span) * span;
      if (block <= limit - span) return lo + (bits - block);
    }
  }

  /** `n` integers in `[lo, hi)`. O(n). */
  ints(n: number, lo: number, hi: number): number[];
  ints(n: number, lo: Integer, hi: bigint): bigint[];
  ints(n: number, lo: Integer, hi: Integer): Integer[] {
    return this.array(n, () => this.int(lo as number, hi as number));
  }

  /** A bigint in `[lo, hi)`, each as likely. O(1) up to 64 bits, and quadratic in the digits. */
  bigint(lo: Integer, hi: Integer): bigint {
    lo = toBigint(lo), hi = toBigint(hi);
    if (hi <= lo) refuse(`draw from [${lo}, ${hi})`, "the range is empty");
    const span = hi - lo, width = (span - 1n).toString(2).length;
    while (true) {
      let bits = 0n;
      for (let i = 0; i < width; i += 32) bits = bits << 32n | BigInt(this.#bits32() >>> 0);
      bits = BigInt.asUintN(width, bits);
      if (bits < span) return lo + bits;
    }
  }

  /** A real in `[lo, hi)`, by default `[0, 1)`. O(1). */
  float(lo?: number, hi?: number): number;
  float(lo: number, hi: number): number {
    if (arguments.length < 1) lo = 0;
    if (arguments.length < 2) hi = 1;
    if (!(lo < hi && hi - lo < Infinity)) {
      refuse(`draw from [${lo}, ${hi})`, "the range is empty or not finite");
    }
    while (true) {
      const value = lo + this.#bits53() / 2 ** 53 * (hi - lo);
      if (value < hi) return value; // Rounding can reach `hi`.
    }
  }

  /** Whether an event of the given probability happens, by default a half. O(1). */
  chance(probability?: number): boolean;
  chance(probability: number): boolean {
    if (arguments.length === 0) probability = 0.5;
    if (!(probability >= 0 && probability <= 1)) {
      refuse(`use probability ${probability}`, "it is not in [0, 1]");
    }
    return this.float() < probability;
  }

  /** One of `items`. O(1) for an array or a string, and O(n) for another iterable. */
  pick<T>(items: Items<T>): T {
    const all = arrayLike(items);
    if (all.length === 0) refuse("pick an item", "there are none");
    const i = this.int(0, all.length);
    if (typeof items !== "string") return all[i];
    // The second half of a surrogate pair is no character of its own.
    const text: string = items;
    if (text.codePointAt(i - 1)! > 0xffff) return this.pick(all);
    return String.fromCodePoint(text.codePointAt(i)!) as T;
  }

  /** An array of `n` values, each made by `make` from its index. O(n). */
  array<T>(n: number, make: (i: number) => T): T[] {
    checkSize(n);
    const values: T[] = [];
    for (let i = 0; i < n; i++) values.push(make(i));
    return values;
  }

  /**
   * Puts an array in a random order, in place, and returns it. A string gives a new string, and any
   * other iterable a new array. O(n).
   */
  shuffle(items: string): string;
  shuffle<T extends { length: number; [i: number]: unknown }>(items: T): T;
  shuffle<T>(items: Iterable<T>): T[];
  shuffle(items: Items<unknown>): unknown {
    if (typeof items === "string") return this.shuffle([...items]).join("");
    const all = arrayLike(items) as unknown[];
    for (let i = all.length - 1; i > 0; i--) {
      const j = this.int(0, i + 1), item = all[i];
      all[i] = all[j];
      all[j] = item;
    }
    return all;
  }

  /** The `n` integers from `base` up, by default from 0, in a random order. O(n). */
  permutation(n: number, base?: number): number[];
  permutation(n: number, base: number): number[] {
    if (arguments.length < 2) base = 0;
    if (!Number.isSafeInteger(base) || base > 2 ** 53 - n) badBounds(base, base + n);
    return this.shuffle(this.array(n, (i) => base + i));
  }

  /** `n` different integers in `[lo, hi)`, in a random order. O(n), however wide the range. */
  distinct(n: number, lo: number, hi: number): number[] {
    if (typeof lo !== "number" || typeof hi !== "number") {
      refuse(`draw distinct integers from [${lo}, ${hi})`, "the bounds must be numbers");
    }
    if (n > hi - lo) refuse(`draw ${n} distinct integers`, `[${lo}, ${hi}) has too few`);
    // A shuffle of the whole range, stopped after `n` steps, that stores only the places it changed.
    const moved = new Map<number, number>();
    return this.array(n, (i) => {
      const first = lo + i, place = this.int(first, hi), value = moved.get(place) ?? place;
      moved.set(place, moved.get(first) ?? first);
      return value;
    });
  }

  /** `length` characters of `alphabet`, where a repeated one is that much likelier. O(length). */
  string(length: number, alphabet = "abcdefghijklmnopqrstuvwxyz"): string {
    const characters = [...alphabet];
    return this.array(length, () => this.pick(characters)).join("");
  }

  // Signed, since V8 boxes a result past 2^31 wherever it does not inline the call.
  #bits32(): number {
    const state = this.#state, b = state[1], c = state[2];
    const result = state[0] + b + state[3]++ | 0;
    state[0] = b ^ b >>> 9;
    state[1] = c + (c << 3);
    state[2] = (c << 21 | c >>> 11) + result;
    return result;
  }

  #bits53(): number {
    return (this.#bits32() >>> 11) * 2 ** 32 + (this.#bits32() >>> 0);
  }
}

function badBounds(lo: number, hi: number): never {
  refuse(`draw from [${lo}, ${hi})`, "it needs integers with lo < hi, within 2^53, or bigints");
}
