// Subset convolution, by sums over subsets that keep apart the subsets of each size.
//
// It fixes the bits of the index from the highest down, so it holds only the sums on one path: O(n)
// memory. With `ones` of the fixed bits set, an index has a row of `ones + 1` sums, where entry d is
// over the subsets that lack d of those bits. Its row in the product has an entry e for each number
// of fixed bits that are clear: the pairs whose sizes add up to e more than that of the index.

import { int32s } from "../internal/slab.ts";
import { balanced, lift } from "../numbers/reduction.ts";

/** Term `k` is the sum of `a[i] * b[k ^ i]` over the subsets `i` of `k`. Unchecked. */
export function disjointProduct(a: Int32Array, b: Int32Array, m: number): Int32Array {
  const size = a.length, product = int32s(size), levels: Int32Array[][] = [];
  for (let count = size >> 1, row = 2; count > 0; count >>= 1, row++) {
    levels.push([int32s(count * row), int32s(count * row), int32s(count * row)]);
  }
  const visit = (
    x: Int32Array,
    y: Int32Array,
    out: Int32Array,
    start: number,
    ones: number,
    zeros: number,
  ): void => {
    if (ones + zeros === levels.length) return multiplyRows(x, y, out, start, ones, zeros, m);
    const level = levels[ones + zeros], half = size >> ones + zeros + 1;
    visit(x, y, level[2], 0, ones, zeros + 1);
    sumHalves(x, level[0], half, ones + 1, m);
    sumHalves(y, level[1], half, ones + 1, m);
    visit(level[0], level[1], out, start + half * (zeros + 1), ones + 1, zeros);
    separateHalves(level[2], out, start, half, zeros + 1, m);
  };
  if (size > 0) visit(a, b, product, 0, 0, 0);
  return product;
}

// The rows for the upper half, whose subsets also lie in the lower half and then lack one bit more.
function sumHalves(x: Int32Array, sums: Int32Array, half: number, row: number, m: number): void {
  for (let low = 0, end = half * row, at = 0; low < end;) {
    let lacking = 0;
    for (const stop = low + row; low < stop; low++) {
      sums[at++] = lift(x[end + low] + lacking - m | 0, m);
      lacking = x[low];
    }
    sums[at++] = lacking;
  }
}

// Writes the product's `lower` half into `out`, and takes it from the upper half, which is there.
function separateHalves(
  lower: Int32Array,
  out: Int32Array,
  start: number,
  half: number,
  row: number,
  m: number,
): void {
  for (let i = start, step = half * row, end = start + step, at = 0; i < end;) {
    let term = lower[at++];
    for (const stop = i + row; i < stop; i++) {
      out[i] = term;
      term = lower[at++];
      out[i + step] = lift(out[i + step] - term | 0, m);
    }
  }
}

function multiplyRows(
  x: Int32Array,
  y: Int32Array,
  out: Int32Array,
  start: number,
  ones: number,
  zeros: number,
  m: number,
): void {
  const reciprocal = 1 / m;
  for (let excess = 0; excess <= zeros; excess++) {
    let low = 0, sum = 0;
    for (let i = 0, j = ones - excess; j >= 0; i++, j--) {
      low = low + Math.imul(x[i], y[j]) | 0;
      sum += x[i] * y[j];
    }
    out[start + excess] = lift(balanced(low, sum * reciprocal, m), m);
  }
}
