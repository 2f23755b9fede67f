// Polynomial products by a radix-4 number-theoretic transform.
//
// Block k of any level holds a polynomial modulo x^size - roots[k]^2, and its halves, blocks 2k and
// 2k + 1 of the next level, hold it modulo x^(size / 2) ∓ roots[k]. Splitting stops at four terms,
// which are cheaper to multiply out.
//
// Terms are whole doubles, and every step is exact. A product is reduced to about [0, p], and a sum
// is left as it is: over twelve levels a term stays below 28p, or 2^35. One factor of each product
// is cut into two parts of 15 bits, so that the partial products stay below 2^50.

import type { Modular } from "./modular.ts";
import { addMultiple } from "./residues.ts";

/** The transform is exact for primes below this. */
export const NTT_PRIME_LIMIT = 0x40000000;

// A block of up to this many terms stays in the cache, so it is finished level by level.
const CACHED_SIZE = 4096;

// A larger block is split this many columns at a time. V8 optimizes a function that returns often
// just once, but one that is stuck in a long first call several times over.
const COLUMNS = 256;

/** The size of the transform that gives a product of `length` terms. */
export function transformSize(length: number): number {
  return 1 << 32 - Math.clz32(Math.max(length, 16) - 1);
}

/** The number that must divide `p - 1` for a prime `p` to give a product of `length` terms. */
export function rootOrder(length: number): number {
  return transformSize(length) / 4;
}

/**
 * Multiplies two polynomials of residues modulo x^size - 1, where `size` is the length of both and
 * comes from `transformSize`. The product replaces `b`, and `a` is destroyed. O(n log n).
 */
export function multiplyCyclic(a: Float64Array, b: Float64Array, prime: Modular): void {
  const size = a.length, p = prime.modulus;
  let nonSquare = 2;
  while (prime.pow(nonSquare, (p - 1) / 2) === 1) nonSquare++;
  const root = prime.pow(nonSquare, (p - 1) / rootOrder(size));
  const roots = rootTable(root, size >> 3, prime);
  const inverses = rootTable(prime.inv(root), size >> 3, prime);

  const multiplyBlock = (block: number, quarter: number): void => {
    let from = block, to = block + 1;
    if (4 * quarter > CACHED_SIZE) {
      for (let column = 0; column < quarter; column += COLUMNS) {
        split(a, from, to, quarter, column, COLUMNS, roots, p);
        split(b, from, to, quarter, column, COLUMNS, roots, p);
      }
      for (let i = 0; i < 4; i++) multiplyBlock(4 * block + i, quarter >> 2);
      return merge(a, from, to, quarter, inverses, p);
    }
    for (; quarter > 1; quarter >>= 2, from *= 4, to *= 4) {
      split(a, from, to, quarter, 0, quarter, roots, p);
      split(b, from, to, quarter, 0, quarter, roots, p);
    }
    multiplyLeaves(a, b, from, to, roots, p);
    while (to - from > 1) merge(a, from >>= 2, to >>= 2, quarter <<= 2, inverses, p);
  };

  if (Math.clz32(size) % 2 === 1) {
    multiplyBlock(0, size >> 2);
  } else {
    // The size is twice a power of four, so one level is split in two.
    addAndSubtractHalves(a);
    addAndSubtractHalves(b);
    multiplyBlock(0, size >> 3);
    multiplyBlock(1, size >> 3);
    addAndSubtractHalves(a);
  }
  // Merging has left every term multiplied by the number of leaves.
  addMultiple(b.fill(0), 0, a, prime.inv(size >> 2), p);
}

// The first `count` powers of a root of order `2 * count`, in bit-reversed order.
function rootTable(root: number, count: number, prime: Modular): Float64Array {
  const table = new Float64Array(count);
  table[0] = 1;
  for (let filled = 1; filled < count; filled *= 2) {
    const step = prime.pow(root, count / filled / 2);
    addMultiple(table, filled, table.subarray(0, filled), step, prime.modulus);
  }
  return table;
}

// The multiple of 2^16 nearest to `x`, since near 1.5 * 2^68 every double is such a multiple.
function highPart(x: number): number {
  return x + 1.5 * 2 ** 68 - 1.5 * 2 ** 68;
}

// Reduces `high + low`, where `high` is a multiple of 2^16, given about its quotient by p.
function join(high: number, low: number, quotient: number, pHigh: number, pLow: number): number {
  const whole = Math.floor(quotient);
  return (high - whole * pHigh) + (low - whole * pLow);
}

// Reduces `x * w`, given the two parts of `w`, and `w / p`.
function times(
  x: number,
  high: number,
  low: number,
  ratio: number,
  pHigh: number,
  pLow: number,
): number {
  return join(x * high, x * low, x * ratio, pHigh, pLow);
}

function reduce(x: number, p: number, reciprocal: number): number {
  return x - Math.floor(x * reciprocal) * p;
}

// Splits each of the blocks `[from, to)` in four, for `columns` terms of a quarter from `column` on.
function split(
  a: Float64Array,
  from: number,
  to: number,
  quarter: number,
  column: number,
  columns: number,
  roots: Float64Array,
  p: number,
): void {
  const reciprocal = 1 / p, pHigh = highPart(p), pLow = p - pHigh, step = quarter | 0;
  for (let block = from | 0; block < to; block++) {
    const u = roots[block], uHigh = highPart(u), uLow = u - uHigh, uRatio = u * reciprocal;
    const v = roots[2 * block], vHigh = highPart(v), vLow = v - vHigh, vRatio = v * reciprocal;
    const w = roots[2 * block + 1], wHigh = highPart(w), wLow = w - wHigh, wRatio = w * reciprocal;
    const start = Math.imul(block, step << 2) + column | 0, end = start + columns | 0;
    for (let i = start; i < end; i++) {
      const j = i + step | 0, k = j + step | 0, l = k + step | 0;
      const x0 = a[i], x2 = times(a[k], uHigh, uLow, uRatio, pHigh, pLow);
      const x1 = a[j], x3 = times(a[l], uHigh, uLow, uRatio, pHigh, pLow);
      const y0 = x0 + x2, y1 = times(x1 + x3, vHigh, vLow, vRatio, pHigh, pLow);
      const y2 = x0 - x2, y3 = times(x1 - x3, wHigh, wLow, wRatio, pHigh, pLow);
      a[i] = y0 + y1, a[j] = y0 - y1, a[k] = y2 + y3, a[l] = y2 - y3;
    }
  }
}

// Undoes `split`, but for a factor of four, given the inverses of its roots.
function merge(
  a: Float64Array,
  from: number,
  to: number,
  quarter: number,
  roots: Float64Array,
  p: number,
): void {
  const reciprocal = 1 / p, pHigh = highPart(p), pLow = p - pHigh, step = quarter | 0;
  for (let block = from | 0; block < to; block++) {
    const u = roots[block], uHigh = highPart(u), uLow = u - uHigh, uRatio = u * reciprocal;
    const v = roots[2 * block], vHigh = highPart(v), vLow = v - vHigh, vRatio = v * reciprocal;
    const w = roots[2 * block + 1], wHigh = highPart(w), wLow = w - wHigh, wRatio = w * reciprocal;
    const start = Math.imul(block, step << 2), end = start + step | 0;
    for (let i = start; i < end; i++) {
      const j = i + step | 0, k = j + step | 0, l = k + step | 0;
      const x0 = a[i], x1 = a[j], x2 = a[k], x3 = a[l];
      const y0 = x0 + x1, y1 = times(x0 - x1, vHigh, vLow, vRatio, pHigh, pLow);
      const y2 = x2 + x3, y3 = times(x2 - x3, wHigh, wLow, wRatio, pHigh, pLow);
      a[i] = reduce(y0 + y2, pHigh + pLow, reciprocal);
      a[j] = y1 + y3;
      a[k] = times(y0 - y2, uHigh, uLow, uRatio, pHigh, pLow);
      a[l] = times(y1 - y3, uHigh, uLow, uRatio, pHigh, pLow);
    }
  }
}

// Multiplies the four-term blocks `[from, to)`, each modulo its own x^4 - w.
function multiplyLeaves(
  a: Float64Array,
  b: Float64Array,
  from: number,
  to: number,
  roots: Float64Array,
  p: number,
): void {
  const reciprocal = 1 / p, pHigh = highPart(p), pLow = p - pHigh;
  for (let block = from | 0; block < to; block++) {
    const w = roots[block >> 1] * (1 - 2 * (block & 1)), i = block << 2;
    const wHigh = highPart(w), wLow = w - wHigh, wRatio = w * reciprocal;
    const a0 = reduce(a[i], pHigh + pLow, reciprocal), high0 = highPart(a0), low0 = a0 - high0;
    const a1 = reduce(a[i + 1], pHigh + pLow, reciprocal), high1 = highPart(a1), low1 = a1 - high1;
    const a2 = reduce(a[i + 2], pHigh + pLow, reciprocal), high2 = highPart(a2), low2 = a2 - high2;
    const a3 = reduce(a[i + 3], pHigh + pLow, reciprocal), high3 = highPart(a3), low3 = a3 - high3;
    // The terms of b that meet a0 to a3 in term k. Each step down turns one round, times w.
    let b0 = b[i + 3], b1 = b[i + 2], b2 = b[i + 1], b3 = b[i];
    for (let k = 3;; k--) {
      const high = high0 * b0 + high1 * b1 + (high2 * b2 + high3 * b3);
      const low = low0 * b0 + low1 * b1 + (low2 * b2 + low3 * b3);
      a[i + k] = join(high, low, (high + low) * reciprocal, pHigh, pLow);
      if (k === 0) break;
      const turned = times(b0, wHigh, wLow, wRatio, pHigh, pLow);
      b0 = b1, b1 = b2, b2 = b3, b3 = turned;
    }
  }
}

function addAndSubtractHalves(a: Float64Array): void {
  for (let i = 0, half = a.length >> 1; i < half; i++) {
    const x = a[i], y = a[i + half];
    a[i] = x + y;
    a[i + half] = x - y;
  }
}
