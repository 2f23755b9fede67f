// Polynomial products by a radix-4 number-theoretic transform.
//
// Block k of any level holds a polynomial modulo x^size - roots[k]^2, and its halves, blocks 2k and
// 2k + 1 of the next level, hold it modulo x^(size / 2) ∓ roots[k]. Splitting stops at four terms,
// which are cheaper to multiply out. Residues are signed and every reduction lands within about
// p / 2 of zero, so a sum of four fits in 32 bits with no correction.

import { balanced, lift, type Modular, mulMod } from "./modular.ts";

/** The primes must stay below this, a little under 2^30, for a sum of four residues to fit. */
export const NTT_PRIME_LIMIT = 1_070_000_000;

// A block of this many terms from each factor fits in the first-level cache.
const CACHED_SIZE = 4096;

/** The size of the transform that gives a product of `length` terms. */
export function transformSize(length: number): number {
  return 2 ** (32 - Math.clz32(Math.max(length, 16) - 1));
}

/** The number that must divide `p - 1` for a prime `p` to give a product of `length` terms. */
export function rootOrder(length: number): number {
  return transformSize(length) / 4;
}

/**
 * Multiplies two polynomials of residues modulo x^size - 1, where `size` is the length of both and
 * comes from `transformSize`. The product replaces `a`, and `b` is destroyed. O(n log n).
 */
export function multiplyCyclic(a: Int32Array, b: Int32Array, prime: Modular): void {
  const size = a.length, p = prime.modulus;
  let nonSquare = 2;
  while (prime.pow(nonSquare, (p - 1) / 2) === 1) nonSquare++;
  const root = prime.pow(nonSquare, (p - 1) / (size / 4));
  const roots = rootTable(root, size / 8, prime);
  const inverses = rootTable(prime.inv(root), size / 8, prime);
  // Each merge of two blocks doubles the result, which this undoes.
  const scale = prime.inv(size / 4);

  const multiplyBlock = (block: number, span: number): void => {
    if (span > CACHED_SIZE) {
      split(a, block, block + 1, span >> 2, roots, p);
      split(b, block, block + 1, span >> 2, roots, p);
      for (let i = 0; i < 4; i++) multiplyBlock(4 * block + i, span >> 2);
      merge(a, block, block + 1, span >> 2, inverses, p);
      return;
    }
    let from = block, to = block + 1, quarter = span >> 2;
    for (; quarter > 1; quarter >>= 2, from *= 4, to *= 4) {
      split(a, from, to, quarter, roots, p);
      split(b, from, to, quarter, roots, p);
    }
    multiplyLeaves(a, b, from, to, roots, p);
    while (to - from > 1) merge(a, from >>= 2, to >>= 2, quarter <<= 2, inverses, p);
  };

  if (Math.clz32(size) % 2 === 1) {
    multiplyBlock(0, size | 0);
  } else {
    // The size is twice a power of four, so one level is split in two.
    addAndSubtractHalves(a);
    addAndSubtractHalves(b);
    multiplyBlock(0, size >> 1);
    multiplyBlock(1, size >> 1);
    addAndSubtractHalves(a);
  }
  finish(a, scale, p);
}

// The first `count` powers of a root of order `2 * count`, in bit-reversed order.
function rootTable(root: number, count: number, prime: Modular): Int32Array {
  const table = new Int32Array(count), p = prime.modulus, reciprocal = 1 / p;
  table[0] = 1;
  for (let filled = 1; filled < count; filled *= 2) {
    const step = prime.pow(root, count / filled / 2);
    for (let k = 0; k < filled; k++) table[filled + k] = mulMod(table[k], step, p, reciprocal);
  }
  return table;
}

// `x * w`, given `w / p`.
function times(x: number, w: number, ratio: number, p: number): number {
  return balanced(Math.imul(x, w), x * ratio, p);
}

// Splits each of the blocks `[from, to)` in four. Takes any 32-bit values.
function split(
  a: Int32Array,
  from: number,
  to: number,
  quarter: number,
  roots: Int32Array,
  p: number,
): void {
  p |= 0, quarter |= 0;
  const reciprocal = 1 / p, imaginary = roots[1], imaginaryRatio = imaginary * reciprocal;
  for (let block = from | 0; block < to; block++) {
    const w1 = roots[2 * block], ratio1 = w1 * reciprocal;
    const w2 = roots[block], ratio2 = w2 * reciprocal;
    const w3 = times(w2, w1, ratio1, p), ratio3 = w3 * reciprocal;
    const start = Math.imul(block, quarter << 2), end = start + quarter | 0;
    for (let i = start; i < end; i++) {
      const j = i + quarter | 0, k = j + quarter | 0, l = k + quarter | 0;
      const x0 = balanced(a[i], a[i] * reciprocal, p), x1 = times(a[j], w1, ratio1, p);
      const x2 = times(a[k], w2, ratio2, p), x3 = times(a[l], w3, ratio3, p);
      const turned = times(x1 - x3 | 0, imaginary, imaginaryRatio, p);
      const even = x0 + x2 | 0, odd = x1 + x3 | 0, rest = x0 - x2 | 0;
      a[i] = even + odd;
      a[j] = even - odd;
      a[k] = rest + turned;
      a[l] = rest - turned;
    }
  }
}

// Undoes `split`, but for a factor of four. Takes and gives reduced values.
function merge(
  a: Int32Array,
  from: number,
  to: number,
  quarter: number,
  inverses: Int32Array,
  p: number,
): void {
  p |= 0, quarter |= 0;
  const reciprocal = 1 / p, imaginary = inverses[1], imaginaryRatio = imaginary * reciprocal;
  for (let block = from | 0; block < to; block++) {
    const w1 = inverses[2 * block], ratio1 = w1 * reciprocal;
    const w2 = inverses[block], ratio2 = w2 * reciprocal;
    const w3 = times(w2, w1, ratio1, p), ratio3 = w3 * reciprocal;
    const start = Math.imul(block, quarter << 2), end = start + quarter | 0;
    for (let i = start; i < end; i++) {
      const j = i + quarter | 0, k = j + quarter | 0, l = k + quarter | 0;
      const left = a[i] + a[j] | 0, right = a[k] + a[l] | 0, rest = a[i] - a[j] | 0;
      const turned = times(a[k] - a[l] | 0, imaginary, imaginaryRatio, p);
      const sum = left + right | 0;
      a[i] = balanced(sum, sum * reciprocal, p);
      a[j] = times(rest + turned | 0, w1, ratio1, p);
      a[k] = times(left - right | 0, w2, ratio2, p);
      a[l] = times(rest - turned | 0, w3, ratio3, p);
    }
  }
}

// Multiplies the four-term blocks `[from, to)`, each modulo its own x^4 - w.
function multiplyLeaves(
  a: Int32Array,
  b: Int32Array,
  from: number,
  to: number,
  roots: Int32Array,
  p: number,
): void {
  p |= 0;
  const reciprocal = 1 / p;
  for (let block = from | 0; block < to; block++) {
    const w = Math.imul(roots[block >> 1], 1 - 2 * (block & 1)), ratio = w * reciprocal;
    const i = block << 2;
    const a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3];
    const b0 = b[i], b1 = b[i + 1], b2 = b[i + 2], b3 = b[i + 3];
    const c1 = times(b1, w, ratio, p), c2 = times(b2, w, ratio, p), c3 = times(b3, w, ratio, p);
    a[i] = dot(a0, a1, a2, a3, b0, c3, c2, c1, p, reciprocal);
    a[i + 1] = dot(a0, a1, a2, a3, b1, b0, c3, c2, p, reciprocal);
    a[i + 2] = dot(a0, a1, a2, a3, b2, b1, b0, c3, p, reciprocal);
    a[i + 3] = dot(a0, a1, a2, a3, b3, b2, b1, b0, p, reciprocal);
  }
}

// deno-fmt-ignore
function dot(
  a0: number, a1: number, a2: number, a3: number,
  b0: number, b1: number, b2: number, b3: number,
  p: number, reciprocal: number,
): number {
  const low = Math.imul(a0, b0) + Math.imul(a1, b1) + Math.imul(a2, b2) + Math.imul(a3, b3) | 0;
  return balanced(low, (a0 * b0 + a1 * b1 + a2 * b2 + a3 * b3) * reciprocal, p);
}

function addAndSubtractHalves(a: Int32Array): void {
  for (let i = 0, half = a.length >> 1; i < half; i++) {
    const x = a[i], y = a[i + half];
    a[i] = x + y;
    a[i + half] = x - y;
  }
}

function finish(a: Int32Array, scale: number, p: number): void {
  const ratio = scale / p;
  for (let i = 0; i < a.length; i++) a[i] = lift(times(a[i], scale, ratio, p), p);
}
