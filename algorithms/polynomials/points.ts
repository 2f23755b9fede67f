// Between the terms of a polynomial and its values at many points, in O(n log² n).

import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { lift, mulMod } from "../numbers/reduction.ts";
import { quotient } from "./newton.ts";
import { Cyclic, type Factor, multiply, unwrapped } from "./product.ts";
import { addInto, derivative, head, invertEach, multiplyEach, resized } from "./terms.ts";
import { transformSize } from "./transform.ts";

// This few points are worked on one by one.
const FEW_POINTS = 16;

// With this few points, or terms, Horner's rule beats building the tree.
const FEW_FOR_HORNER = 128;

/** A node of the tree over the points, with the product of `1 - point * x` over its own. */
interface Span {
  points: Int32Array;
  product: Int32Array;
  halves?: { ring: Cyclic; left: Span; right: Span; leftFactor: Factor; rightFactor: Factor };
}

/** The value of `f` at each point. */
export function evaluate(f: Int32Array, points: Int32Array, mod: Modular): Int32Array {
  if (Math.min(f.length, points.length) <= FEW_FOR_HORNER) return horner(f, points, mod);
  return valuesOver(spanOf(points, mod), f, mod);
}

/** The polynomial with as many terms as there are points, which takes these values at them. */
export function interpolate(points: Int32Array, values: Int32Array, mod: Modular): Int32Array {
  const root = spanOf(points, mod), vanishing = resized(root.product, points.length + 1).reverse();
  const slopes = valuesOver(root, derivative(vanishing, mod), mod), clash = slopes.indexOf(0);
  if (clash >= 0) {
    refuse("interpolate", `the point ${points[clash]} comes twice modulo ${mod.modulus}`);
  }
  return numerator(root, multiplyEach(invertEach(slopes, mod), values, mod), mod).reverse();
}

function horner(f: Int32Array, points: Int32Array, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, values = int32s(points.length);
  for (let k = f.length - 1; k >= 0; k--) {
    const term = f[k] - m | 0;
    for (let i = 0; i < points.length; i++) {
      values[i] = lift(mulMod(points[i], values[i], m, reciprocal) + term | 0, m);
    }
  }
  return values;
}

function spanOf(points: Int32Array, mod: Modular): Span {
  const n = points.length;
  if (n <= FEW_POINTS) return { points, product: leafProduct(points, mod) };
  const size = transformSize(n), ring = new Cyclic(mod, size);
  const left = spanOf(head(points, n >> 1), mod), right = spanOf(points.subarray(n >> 1), mod);
  const leftFactor = ring.factor(left.product), rightFactor = ring.factor(right.product);
  const cyclic = ring.product(leftFactor, rightFactor, true);
  const product = n < size
    ? head(cyclic, n + 1)
    : unwrapped(cyclic, left.product, right.product, mod);
  return { points, product, halves: { ring, left, right, leftFactor, rightFactor } };
}

function leafProduct(points: Int32Array, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, product = int32s(points.length + 1);
  product[0] = 1 % m;
  for (let i = 0; i < points.length; i++) {
    for (let k = i; k >= 0; k--) {
      product[k + 1] = lift(product[k + 1] - mulMod(points[i], product[k], m, reciprocal), m);
    }
  }
  return product;
}

function valuesOver(root: Span, f: Int32Array, mod: Modular): Int32Array {
  if (!root.halves) return horner(f, root.points, mod);
  const count = root.points.length, n = Math.max(f.length, count), values = int32s(count);
  // `tail` is the last terms, one for each point, of the reverse of f over the span's product.
  const descend = ({ points, product, halves }: Span, tail: Int32Array, start: number): void => {
    if (!halves) {
      const remainder = multiply(tail, product, mod, 0, points.length).reverse();
      return values.set(horner(remainder, points, mod), start);
    }
    const { ring, left, right } = halves, factor = ring.factor(tail), end = points.length;
    const middle = left.points.length;
    descend(
      left,
      ring.product(factor, halves.rightFactor, true).subarray(end - middle, end),
      start,
    );
    descend(right, ring.product(factor, halves.leftFactor).subarray(middle, end), start + middle);
  };
  descend(root, quotient(resized(f, n).reverse(), root.product, n, mod).subarray(n - count), 0);
  return values;
}

// The sum of `weight / (1 - point * x)`, times the span's product. It destroys `weights`.
function numerator(
  { points, product, halves }: Span,
  weights: Int32Array,
  mod: Modular,
): Int32Array {
  const n = points.length;
  if (!halves) {
    const sums = int32s(n);
    for (let k = 0; k < n; k++, multiplyEach(weights, points, mod)) sums[k] = mod.sum(weights);
    return multiply(sums, product, mod, 0, n);
  }
  const { ring, left, right } = halves, middle = left.points.length;
  const first = ring.times(numerator(left, head(weights, middle), mod), halves.rightFactor);
  const second = ring.times(numerator(right, weights.subarray(middle), mod), halves.leftFactor);
  return addInto(head(first, n), second, 1, mod);
}
