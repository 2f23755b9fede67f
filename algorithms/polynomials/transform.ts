import { addMultiple } from "../modular/residues.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { powResidue } from "../numbers/reduction.ts";
import { addAndSubtractHalves, halveLeaves, merge, multiplyLeaves, split } from "./butterflies.ts";

/** The primes must stay below this, a little under 2^30, for a sum of two terms to fit. */
export const NTT_PRIME_LIMIT = 1_070_000_000;

// A block of up to this many terms stays in the cache, so it is finished level by level.
const CACHED_SIZE = 4096;

// A larger block is split this many columns at a time. V8 optimizes a function that returns often
// just once, but one that is stuck in a long first call several times over.
const COLUMNS = 256;

// The roots of at most this many primes are kept.
const KEPT_PRIMES = 16;

let kept: Map<number, Transform> | undefined;

/** The size of the transform that gives a product of `length` terms: a power of two. */
export function transformSize(length: number): number {
  return 1 << 32 - Math.clz32(Math.max(length, 1) - 1);
}

/** The number that must divide `p - 1` for a prime `p` to give a product of `length` terms. */
export function rootOrder(length: number): number {
  return transformSize(Math.max(length, 16)) / 4;
}

/** The transform modulo `p`, if that is an odd prime below the limit with a root of unity of `order`. */
export function transformOf(p: number, order: number): Transform | undefined {
  if (p < 3 || p >= NTT_PRIME_LIMIT || (p - 1) % order !== 0) return undefined;
  kept ??= new Map();
  if (!kept.has(p) && isSmallPrime(p)) {
    if (kept.size === KEPT_PRIMES) kept.clear();
    kept.set(p, new Transform(p));
  }
  return kept.get(p);
}

/**
 * Number-theoretic transforms modulo one prime, in place, on arrays of residues whose length is a
 * power of two. Each is O(n log n) and unchecked. The roots are kept from call to call.
 */
export class Transform {
  readonly #prime: number;
  readonly #nonSquare: number;
  // The powers of a root of unity in bit-reversed order, where a longer table extends a shorter.
  #roots: Int32Array = Int32Array.of(1);
  #inverses: Int32Array = Int32Array.of(1);

  constructor(p: number) {
    this.#prime = p;
    let nonSquare = 2;
    while (powResidue(nonSquare, (p - 1) / 2, p) === 1) nonSquare++;
    this.#nonSquare = nonSquare;
  }

  /** Replaces the terms of a polynomial by its values at the roots of unity, in bit-reversed order. */
  forward(a: Int32Array): void {
    this.#cover(a.length >> 1);
    this.#walk([a], undefined, 1);
    addMultiple(a, 0, a, 0, this.#prime);
  }

  /** Undoes `forward`. */
  inverse(a: Int32Array): void {
    this.#cover(a.length >> 1);
    this.#walk([], a, 1);
    this.divide(a, a.length);
  }

  /**
   * Multiplies `a` by `b` modulo x^size - 1, where `size` is the length of both and at least 16.
   * It destroys `b`, and leaves `a` to be divided by size / 4. It is faster than the three transforms
   * that it stands for.
   */
  multiply(a: Int32Array, b: Int32Array): void {
    this.#cover(a.length >> 3);
    this.#walk([a, b], a, 4, b);
  }

  /** The first step of `multiply`, for a factor that serves more than once. */
  prepare(a: Int32Array): void {
    this.#cover(a.length >> 3);
    this.#walk([a], undefined, 4);
  }

  /** The rest of `multiply`, for two factors that `prepare` has made. It keeps `b`. */
  multiplyPrepared(a: Int32Array, b: Int32Array): void {
    this.#walk([], a, 4, b);
  }

  /** As `multiplyPrepared`, for just the terms of one `parity`. It returns that half of `a`. */
  multiplyHalf(a: Int32Array, b: Int32Array, parity: number): Int32Array {
    const half = this.#halfLeaves(a, b, parity);
    this.#walk([], half, 4);
    return half;
  }

  /** Leaves in `a` twice the terms that `multiplyHalf` gives, already prepared. The size is 32 or more. */
  prepareHalf(a: Int32Array, b: Int32Array, parity: number): void {
    // The leaves are right for block 0. Only block 1 needs the terms themselves.
    const size = a.length >> 1, upper = a.subarray(size), p = this.#prime;
    upper.set(this.#halfLeaves(a, b, parity));
    this.#walk([], upper, 4);
    this.divide(upper, size >> 2);
    if (isPowerOfFour(size)) return this.#visit([a], undefined, 4, undefined, 1, size);
    const last = upper.subarray(size >> 1);
    addMultiple(last, 0, last, this.#roots[1] - 1, p);
    addAndSubtractHalves(upper);
    for (let i = 2; i < 4; i++) this.#visit([a], undefined, 4, undefined, i, size >> 1);
  }

  /** Turns merged terms, which are too large by a factor of the number of `blocks`, into residues. */
  divide(a: Int32Array, blocks: number): Int32Array {
    const p = this.#prime;
    // This adds 1 / blocks - 1 times each term to itself.
    addMultiple(a, 0, a, p - 1 - (p - 1) / blocks, p);
    return a;
  }

  // Puts in the first half of `a`, and returns, the leaves of twice the product's terms of one parity.
  #halfLeaves(a: Int32Array, b: Int32Array, parity: number): Int32Array {
    for (let from = 0, pairs = a.length >> 3; from < pairs; from += COLUMNS) {
      const to = Math.min(from + COLUMNS, pairs);
      multiplyLeaves(a, b, 2 * from, 2 * to, this.#roots, this.#prime);
      halveLeaves(a, from, to, parity, this.#inverses, this.#prime);
    }
    return a.subarray(0, a.length >> 1);
  }

  // Splits `inputs` into blocks of `leaf` terms, multiplies the blocks of `output` by those of any
  // `factor`, and merges them. It takes each part that fits in the cache through all three at once.
  #walk(
    inputs: Int32Array[],
    output: Int32Array | undefined,
    leaf: number,
    factor?: Int32Array,
  ): void {
    const size = (output ?? inputs[0]).length;
    if (isPowerOfFour(size)) return this.#visit(inputs, output, leaf, factor, 0, size);
    // The size is twice a power of four, so one level is split in two.
    inputs.forEach(addAndSubtractHalves);
    for (let i = 0; i < 2; i++) this.#visit(inputs, output, leaf, factor, i, size >> 1);
    if (output) addAndSubtractHalves(output);
  }

  // The walk through one `block` of `length` terms, a power of four.
  #visit(
    inputs: Int32Array[],
    output: Int32Array | undefined,
    leaf: number,
    factor: Int32Array | undefined,
    block: number,
    length: number,
  ): void {
    const p = this.#prime, roots = this.#roots, inverses = this.#inverses;
    let from = block, to = block + 1;
    if (length > CACHED_SIZE) {
      const quarter = length >> 2;
      for (let column = 0; column < quarter; column += COLUMNS) {
        for (const a of inputs) split(a, from, to, quarter, column, COLUMNS, roots, p);
      }
      for (let i = 0; i < 4; i++) this.#visit(inputs, output, leaf, factor, 4 * block + i, quarter);
      if (output) merge(output, from, to, quarter, inverses, p);
      return;
    }
    for (; length > leaf; length >>= 2, from *= 4, to *= 4) {
      for (const a of inputs) split(a, from, to, length >> 2, 0, length >> 2, roots, p);
    }
    if (factor) multiplyLeaves(output!, factor, from, to, roots, p);
    for (; output && to - from > 1; length <<= 2) {
      merge(output, from >>= 2, to >>= 2, length, inverses, p);
    }
  }

  // Extends both tables to `count` roots.
  #cover(count: number): void {
    if (count <= this.#roots.length) return;
    this.#roots = this.#extended(this.#roots, count, 1);
    this.#inverses = this.#extended(this.#inverses, count, -1);
  }

  #extended(known: Int32Array, count: number, sign: number): Int32Array {
    const p = this.#prime, table = new Int32Array(count);
    table.set(known);
    for (let filled = known.length; filled < count; filled *= 2) {
      const step = powResidue(this.#nonSquare, p - 1 + sign * (p - 1) / (4 * filled), p);
      addMultiple(table, filled, table.subarray(0, filled), step, p);
    }
    return table;
  }
}

function isPowerOfFour(powerOfTwo: number): boolean {
  return Math.clz32(powerOfTwo) % 2 === 1;
}
