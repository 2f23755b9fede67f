import { checkSize, refuse } from "../internal/checks.ts";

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
  constructor(seed: number = Math.floor(Math.random() * 2 ** 53)) {
    if (!Number.isSafeInteger(seed)) refuse(`use seed ${seed}`, "it is not a safe integer");
    this.#state[1] = seed;
    this.#state[2] = Math.floor(seed / 2 ** 32);
    this.#state[3] = 1;
    // Seeds that differ in one bit need this many rounds to look unrelated.
    for (let i = 0; i < 16; i++) this.#bits32();
  }

  /** An integer in `[lo, hi)`, each as likely. The bounds and their gap go up to 2^53. O(1). */
  int(lo: number, hi: number): number {
    if (!Number.isSafeInteger(lo) || !Number.isInteger(hi) || hi <= lo) badBounds(lo, hi);
    const span = hi - lo;
    if (hi > 2 ** 53 || hi - 1 - lo >= 2 ** 53) badBounds(lo, hi);
    // A draw from the last, incomplete block of `span` values would favour the small ones.
    const limit = span <= 2 ** 32 ? 2 ** 32 : 2 ** 53;
    while (true) {
      const bits = span <= 2 ** 32 ? this.#bits32() : this.#bits53();
      const block = Math.floor(bits / span) * span;
      if (block <= limit - span) return lo + (bits - block);
    }
  }

  /** `n` integers in `[lo, hi)`. O(n). */
  ints(n: number, lo: number, hi: number): number[] {
    return this.array(n, () => this.int(lo, hi));
  }

  /** A bigint in `[lo, hi)`, each as likely. O(1) up to 64 bits, and quadratic in the digits. */
  bigint(lo: bigint, hi: bigint): bigint {
    if (hi <= lo) refuse(`draw from [${lo}, ${hi})`, "the range is empty");
    const span = hi - lo, width = (span - 1n).toString(2).length;
    while (true) {
      let bits = 0n;
      for (let i = 0; i < width; i += 32) bits = bits << 32n | BigInt(this.#bits32());
      bits = BigInt.asUintN(width, bits);
      if (bits < span) return lo + bits;
    }
  }

  /** A real in `[lo, hi)`, by default `[0, 1)`. O(1). */
  float(lo = 0, hi = 1): number {
    if (!(lo < hi && hi - lo < Infinity)) {
      refuse(`draw from [${lo}, ${hi})`, "the range is empty or not finite");
    }
    while (true) {
      const value = lo + this.#bits53() / 2 ** 53 * (hi - lo);
      if (value < hi) return value; // Rounding can reach `hi`.
    }
  }

  /** Whether an event of the given probability happens. O(1). */
  chance(probability = 0.5): boolean {
    if (!(probability >= 0 && probability <= 1)) {
      refuse(`use probability ${probability}`, "it is not in [0, 1]");
    }
    return this.float() < probability;
  }

  /** One of `items`. O(1). */
  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) refuse("pick an item", "there are none");
    return items[this.int(0, items.length)];
  }

  /** An array of `n` values, each made by `make` from its index. O(n). */
  array<T>(n: number, make: (i: number) => T): T[] {
    checkSize(n);
    const values: T[] = [];
    for (let i = 0; i < n; i++) values.push(make(i));
    return values;
  }

  /** Puts `items` in a random order, in place, and returns them. O(n). */
  shuffle<T extends { length: number; [i: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.int(0, i + 1), item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }

  /** The `n` integers from `base` up, in a random order. O(n). */
  permutation(n: number, base = 0): number[] {
    if (!Number.isSafeInteger(base) || base > 2 ** 53 - n) badBounds(base, base + n);
    return this.shuffle(this.array(n, (i) => base + i));
  }

  /** `n` different integers in `[lo, hi)`, in a random order. O(n), however wide the range. */
  distinct(n: number, lo: number, hi: number): number[] {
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

  #bits32(): number {
    const state = this.#state, b = state[1], c = state[2];
    const result = state[0] + b + state[3]++ | 0;
    state[0] = b ^ b >>> 9;
    state[1] = c + (c << 3);
    state[2] = (c << 21 | c >>> 11) + result;
    return result >>> 0;
  }

  #bits53(): number {
    return (this.#bits32() >>> 11) * 2 ** 32 + this.#bits32();
  }
}

function badBounds(lo: number, hi: number): never {
  refuse(`draw from [${lo}, ${hi})`, "it needs integers with lo < hi, within 2^53; use bigint()");
}
