// The first n terms of quotients, logarithms, exponentials, powers and roots, by Newton's method:
// each step doubles the terms that are known. All are O(n log n), and leave their operands alone.

import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { hasFactorials, reciprocals } from "./factorials.ts";
import { Cyclic, type Factor, multiply, productLength } from "./product.ts";
import { sparseIndices, sparseQuotient, sparseSolution } from "./sparse.ts";
import { addInto, head, multiplyEach, resized, scale, timesIndices } from "./terms.ts";
import { transformSize } from "./transform.ts";

/** `1 / b`. Throws unless its first term has an inverse. */
export function inverse(b: Int32Array, n: number, mod: Modular): Int32Array {
  const indices = sparseIndices(b, n);
  if (indices) return sparseQuotient(int32s(1).fill(mod.of(1)), b, indices, n, mod);
  const half = transformSize(n) / 2, ring = new Cyclic(mod, 2 * half);
  const known = inverse(b, half, mod);
  return head(longerInverse(known, ring.factor(known), ring.factor(head(b, n)), ring, mod), n);
}

// Twice as many terms of 1 / b as are `known`. Both come as factors of that size.
function longerInverse(
  known: Int32Array,
  factor: Factor,
  b: Factor,
  ring: Cyclic,
  mod: Modular,
): Int32Array {
  const half = known.length, error = ring.product(b, factor, true).fill(0, 0, half);
  const longer = scale(ring.times(error, factor), mod.modulus - 1, mod);
  longer.set(known);
  return longer;
}

/** `a / b`. Throws unless the first term of `b` has an inverse. */
export function quotient(a: Int32Array, b: Int32Array, n: number, mod: Modular): Int32Array {
  const indices = sparseIndices(b, n);
  if (indices) return sparseQuotient(a, b, indices, n, mod);
  const half = transformSize(n) / 2, ring = new Cyclic(mod, 2 * half);
  const factor = ring.factor(inverse(b, half, mod)), f = ring.times(head(a, half), factor);
  const reached = ring.times(head(f, half), ring.factor(head(b, n))).subarray(half);
  const rest = addInto(resized(a, half, half), reached, -1, mod);
  f.set(head(ring.times(rest, factor), half), half);
  return head(f, n);
}

/** The logarithm of `a` over its first term. */
export function logarithm(a: Int32Array, n: number, mod: Modular): Int32Array {
  return multiplyEach(reciprocals(n, mod), quotient(timesIndices(a, n, mod), a, n, mod), mod);
}

/** The exponential of `a`, which starts with 0. */
export function exponential(a: Int32Array, n: number, mod: Modular): Int32Array {
  const slopes = timesIndices(a, n, mod), indices = sparseIndices(a, n);
  if (indices) return sparseSolution(slopes, undefined, indices, n, mod);
  const inverses = reciprocals(n, mod);
  return byDoubling(n, mod, (f, factor, ring, wider, inverse) => {
    // x f' - f * x a' starts at x^size, so the cyclic product loses nothing of it.
    const size = f.length, product = ring.times(head(slopes, size), factor);
    const error = wider.times(addInto(timesIndices(f, size, mod), product, -1, mod), inverse);
    const logarithm = multiplyEach(resized(inverses, size, size), error, mod);
    return wider.times(addInto(resized(a, size, size), logarithm, -1, mod), wider.factor(f));
  });
}

/** `a`, which starts with 1, to the power of a residue. The modulus must have factorials. */
export function power(a: Int32Array, exponent: number, n: number, mod: Modular): Int32Array {
  const indices = sparseIndices(a, n);
  if (!indices) return exponential(scale(logarithm(a, n, mod), exponent, mod), n, mod);
  const slopes = scale(timesIndices(a, Math.min(n, a.length), mod), exponent, mod);
  return sparseSolution(slopes, a, indices, n, mod);
}

/** `a` to a positive power, for any modulus. O(n log n log exponent). */
export function powerBySquaring(
  a: Int32Array,
  exponent: bigint,
  n: number,
  mod: Modular,
): Int32Array {
  const times = (f: Int32Array, g: Int32Array): Int32Array =>
    multiply(f, g, mod, 0, Math.min(n, productLength(f, g)));
  let f = a;
  for (const bit of exponent.toString(2).slice(1)) {
    f = times(f, f);
    if (bit === "1") f = times(f, a);
  }
  return resized(f, n);
}

/** The square root of `a`, where both start with 1. The modulus must be odd. */
export function squareRoot(a: Int32Array, n: number, mod: Modular): Int32Array {
  const half = mod.inv(2);
  if (hasFactorials(n, mod) && sparseIndices(a, n)) return power(a, half, n, mod);
  return byDoubling(n, mod, (f, factor, ring, wider, inverse) => {
    // The cyclic square is the sum of the two halves of the true one, whose lower half is that of a.
    const size = f.length, error = addInto(resized(a, size, size), a, 1, mod);
    addInto(error, ring.product(factor, factor, true), -1, mod);
    return wider.times(scale(error, half, mod), inverse);
  });
}

// A series that starts with 1. `next` gives the terms that follow those known, `f`, at least as many
// again. It gets `f` as a factor of `ring`, and as many terms of 1 / f as one of the twice `wider`.
function byDoubling(
  n: number,
  mod: Modular,
  next: (f: Int32Array, factor: Factor, ring: Cyclic, wider: Cyclic, inverse: Factor) => Int32Array,
): Int32Array {
  const f = int32s(transformSize(n));
  let ring = new Cyclic(mod, 1), inverse = int32s(1), inverseFactor: Factor | undefined;
  f[0] = inverse[0] = 1;
  for (let size = 1; size < n; size *= 2) {
    const known = head(f, size), factor = ring.factor(known), wider = new Cyclic(mod, 2 * size);
    if (inverseFactor) inverse = longerInverse(inverse, inverseFactor, factor, ring, mod);
    inverseFactor = wider.factor(inverse);
    f.set(head(next(known, factor, ring, wider, inverseFactor), size), size);
    ring = wider;
  }
  return head(f, n);
}
