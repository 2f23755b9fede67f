// Putting one series into another, by Kinoshita and Li's method, in O(n log² n).
//
// The powers of g are the terms in y of 1 / Q(x, y), where Q = 1 - y g(x). Multiplying above and
// below by Q(-x, y) leaves a denominator in x², which halves its width in x and doubles its degree
// in y. A polynomial in both is kept as rows, one for each power of y, with room for twice its width.

import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { hasFactorials, overFactorials, reciprocals, timesFactorials } from "./factorials.ts";
import { power, quotient } from "./newton.ts";
import { Cyclic, type Factor, multiply } from "./product.ts";
import { addInto, head, multiplyEach, powers, resized, scale, shifted } from "./terms.ts";
import { transformSize } from "./transform.ts";

// Up to this many terms, Horner's rule is the faster.
const FEW_TERMS = 16;

/** The first `n` terms of f(g(x)). */
export function compose(f: Int32Array, g: Int32Array, n: number, mod: Modular): Int32Array {
  if (n <= FEW_TERMS) return byHorner(f, g, n, mod);
  const size = transformSize(n), ring = new Cyclic(mod, 4 * size), mirrors: Factor[] = [];
  const last = halveWidths(g, size, ring, mod, (mirror) => mirrors.push(mirror));
  // The rows are the terms of f(1 / y) / Q up to y^0, as many as the degree of Q.
  const count = Math.max(size, f.length);
  const column = quotient(resized(f, count).reverse(), last, count, mod).subarray(count - size);
  let rows = int32s(2 * size);
  for (let j = 0; j < size; j++) rows[2 * j] = column[j];
  for (let width = 2; width <= size; width *= 2) {
    const spread = int32s(4 * size);
    for (let i = 0; i < 2 * size; i++) if (!(i & width >> 1)) spread[2 * i] = rows[i];
    rows = ring.times(spread, mirrors.pop()!).subarray(2 * size);
  }
  return resized(rows, n);
}

/** The first `n` terms, at least 2, of the h with g(h(x)) = x, where `g` starts with 0. */
export function reversion(g: Int32Array, n: number, mod: Modular): Int32Array {
  const inverses = reciprocals(n, mod), slope = mod.inv(g[1]), last = n - 1;
  const size = transformSize(n), ring = new Cyclic(mod, 4 * size);
  // The numerator, of which only the last term in x is wanted.
  let rows = int32s(size);
  rows[size - n] = 1;
  halveWidths(g, size, ring, mod, (mirror, width) => {
    rows = withRoom(ring.halfProduct(ring.factor(rows), mirror, 1), width, 2 * size);
  });
  // Row i now starts with [x^last] g^i. By Lagrange, that is i / last * [x^(last - i)] (x / h)^last.
  const terms = multiplyEach(int32s(n).map((_, i) => rows[2 * i]), inverses, mod).reverse();
  const unit = scale(head(terms, last), mod.inv(terms[0]), mod);
  return shifted(scale(power(unit, mod.sub(0, inverses[last]), last, mod), slope, mod), 1, n);
}

/** The terms of f(x + c). O(n log n) if the modulus has factorials. */
export function taylorShift(f: Int32Array, c: number, mod: Modular): Int32Array {
  const n = f.length;
  if (!hasFactorials(n, mod)) return compose(f, Int32Array.of(c, mod.of(1)), n, mod);
  const weighted = timesFactorials(resized(f, n), mod).reverse();
  const product = multiply(weighted, overFactorials(powers(c, n, mod), mod), mod, 0, n);
  return overFactorials(product.reverse(), mod);
}

// Calls `visit` with each Q(-x, y) and its width, and returns the last denominator, which has no x.
function halveWidths(
  g: Int32Array,
  size: number,
  ring: Cyclic,
  mod: Modular,
  visit: (mirror: Factor, width: number) => void,
): Int32Array {
  let rows = int32s(3 * size);
  addInto(rows.subarray(2 * size), g, -1, mod);
  rows[0] = mod.of(1);
  for (let width = size; width > 1; width >>= 1) {
    const factor = ring.factor(rows), mirror = ring.mirrored(factor);
    visit(mirror, width);
    rows = withRoom(ring.halfProduct(factor, mirror, 0), width, 2 * size + width / 2);
    // The last row has wrapped around into the first, which is just 1.
    rows.copyWithin(2 * size, 0).fill(0, 0, width);
    rows[0] = mod.of(1);
    rows[2 * size] = mod.sub(rows[2 * size], 1);
  }
  return int32s(size + 1).map((_, j) => rows[2 * j]);
}

// A copy of `length` terms in which the upper half of each row of `width` is cleared.
function withRoom(full: Int32Array, width: number, length: number): Int32Array {
  const rows = int32s(length), upper = width >> 1;
  for (let i = 0; i < full.length; i++) rows[i] = i & upper ? 0 : full[i];
  return rows;
}

function byHorner(f: Int32Array, g: Int32Array, n: number, mod: Modular): Int32Array {
  let sum = int32s(n);
  for (let i = f.length - 1; i >= 0 && n > 0; i--) {
    sum = multiply(sum, g, mod, 0, n);
    sum[0] = mod.add(sum[0], f[i]);
  }
  return sum;
}
