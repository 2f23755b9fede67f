// The passes of a radix-4 number-theoretic transform. None of them is checked.
//
// Block k of any level holds a polynomial modulo x^size - roots[k]^2, and its halves, blocks 2k and
// 2k + 1 of the next level, hold it modulo x^(size / 2) ∓ roots[k]. A product stops splitting at four
// terms, which are cheaper to multiply out.
//
// Each new term is a sum of products, reduced just once. The sum is formed twice: in wrapping 32-bit
// integers for its low bits, and in doubles, over p, for its quotient, which errs by under 2^-16.
// So the remainder is exact, and lies within a hair of (-p, p).

function remainder(low: number, quotient: number, p: number): number {
  return low - Math.imul(quotient | 0, p) | 0;
}

/** `x * w` modulo `p`, within a hair of `(-p, p)`, given the `ratio` of `w` to `p`. */
export function times(x: number, w: number, ratio: number, p: number): number {
  return remainder(Math.imul(x, w), x * ratio, p);
}

/** Splits each of the blocks `[from, to)` in four, for `columns` terms of a quarter from `column` on. */
export function split(
  a: Int32Array,
  from: number,
  to: number,
  quarter: number,
  column: number,
  columns: number,
  roots: Int32Array,
  prime: number,
): void {
  const p = prime | 0, reciprocal = 1 / p, step = quarter | 0;
  for (let block = from | 0; block < to; block++) {
    // The first two new blocks take the powers of u, and the last two those of v, which is u * √-1.
    const u = roots[2 * block], v = roots[2 * block + 1], square = roots[block];
    const uRatio = u * reciprocal, vRatio = v * reciprocal, squareRatio = square * reciprocal;
    const u3 = times(square, u, uRatio, p), v3 = times(-square | 0, v, vRatio, p);
    const u3Ratio = u3 * reciprocal, v3Ratio = v3 * reciprocal;
    const start = Math.imul(block, step << 2) + column | 0, end = start + columns | 0;
    for (let i = start; i < end; i++) {
      const j = i + step | 0, k = j + step | 0, l = k + step | 0;
      const x0 = a[i], x1 = a[j], x2 = a[k], x3 = a[l];
      const even = Math.imul(x2, square), q0 = x0 * reciprocal, q2 = x2 * squareRatio;
      const uOdd = Math.imul(x1, u) + Math.imul(x3, u3) | 0, qu = x1 * uRatio + x3 * u3Ratio;
      a[i] = remainder(x0 + even + uOdd | 0, q0 + q2 + qu, p);
      a[j] = remainder(x0 + even - uOdd | 0, q0 + q2 - qu, p);
      const vOdd = Math.imul(x1, v) + Math.imul(x3, v3) | 0, qv = x1 * vRatio + x3 * v3Ratio;
      a[k] = remainder(x0 - even + vOdd | 0, q0 - q2 + qv, p);
      a[l] = remainder(x0 - even - vOdd | 0, q0 - q2 - qv, p);
    }
  }
}

/**
 * Undoes `split`, but for a factor of four. The two share no helper for their ten factors, since an
 * object to hold those slows the first calls, before V8 has optimized it away.
 */
export function merge(
  a: Int32Array,
  from: number,
  to: number,
  quarter: number,
  inverses: Int32Array,
  prime: number,
): void {
  const p = prime | 0, reciprocal = 1 / p, step = quarter | 0;
  for (let block = from | 0; block < to; block++) {
    const u = inverses[2 * block], v = inverses[2 * block + 1], square = inverses[block];
    const uRatio = u * reciprocal, vRatio = v * reciprocal, squareRatio = square * reciprocal;
    const u3 = times(square, u, uRatio, p), v3 = times(-square | 0, v, vRatio, p);
    const u3Ratio = u3 * reciprocal, v3Ratio = v3 * reciprocal;
    const start = Math.imul(block, step << 2), end = start + step | 0;
    for (let i = start; i < end; i++) {
      const j = i + step | 0, k = j + step | 0, l = k + step | 0;
      const x0 = a[i], x1 = a[j], x2 = a[k], x3 = a[l];
      const left = x0 + x1 | 0, right = x2 + x3 | 0, x = x0 - x1 | 0, y = x2 - x3 | 0;
      a[i] = remainder(left + right | 0, left * reciprocal + right * reciprocal, p);
      a[j] = remainder(Math.imul(x, u) + Math.imul(y, v) | 0, x * uRatio + y * vRatio, p);
      a[k] = remainder(
        Math.imul(left - right, square),
        left * squareRatio - right * squareRatio,
        p,
      );
      a[l] = remainder(Math.imul(x, u3) + Math.imul(y, v3) | 0, x * u3Ratio + y * v3Ratio, p);
    }
  }
}

/** Multiplies the four-term blocks `[from, to)`, each modulo its own x^4 - w. */
export function multiplyLeaves(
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
  return remainder(low, (a0 * b0 + a1 * b1 + a2 * b2 + a3 * b3) * reciprocal, p);
}

/**
 * Keeps the terms of one `parity`, as a polynomial in x², by merging the pairs `[from, to)` of
 * four-term blocks. Pair k becomes block k, times two.
 */
export function halveLeaves(
  a: Int32Array,
  from: number,
  to: number,
  parity: number,
  inverses: Int32Array,
  p: number,
): void {
  p |= 0;
  const reciprocal = 1 / p;
  for (let block = from | 0; block < to; block++) {
    const w = inverses[block], ratio = w * reciprocal, i = block << 3 | parity, j = block << 2;
    const x0 = a[i], x1 = a[i + 2], y0 = a[i + 4], y1 = a[i + 6];
    a[j] = times(x0 + y0 | 0, 1, reciprocal, p);
    a[j + 1] = times(x1 + y1 | 0, 1, reciprocal, p);
    a[j + 2] = times(x0 - y0 | 0, w, ratio, p);
    a[j + 3] = times(x1 - y1 | 0, w, ratio, p);
  }
}

/** Splits all of `a` in two, or undoes that but for a factor of two. It reduces nothing. */
export function addAndSubtractHalves(a: Int32Array): void {
  for (let i = 0, half = a.length >> 1; i < half; i++) {
    const x = a[i], y = a[i + half];
    a[i] = x + y;
    a[i + half] = x - y;
  }
}
