// The first n terms of a series, each from the earlier ones, in O(nk) for k terms that are not zero.

import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { balanced, lift, mulMod } from "../numbers/reduction.ts";
import { reciprocals } from "./factorials.ts";
import { resized } from "./terms.ts";

// With more terms than this that are not zero, Newton's method is the faster.
const FEW_TERMS = 48;

/** The indices in `[1, n)` of the terms that are not zero, if they are few. */
export function sparseIndices(a: Int32Array, n: number): number[] | undefined {
  const indices = [];
  for (let i = 1, end = Math.min(n, a.length); i < end; i++) {
    if (a[i] !== 0 && indices.push(i) > FEW_TERMS) return undefined;
  }
  return indices;
}

/** The series `a / b`, where `indices` are those of `b`. */
export function sparseQuotient(
  a: Int32Array,
  b: Int32Array,
  indices: number[],
  n: number,
  mod: Modular,
): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, inverse = mod.inv(b[0]) | 0, f = resized(a, n);
  for (let i = 0; i < n; i++) {
    f[i] = mulMod(inverse, lift(f[i] - earlier(b, indices, f, i, m), m), m, reciprocal);
  }
  return f;
}

/**
 * The series f that starts with 1 and has `b * x f' = a * f`, where `a` starts with 0, `b` with 1,
 * and `indices` cover both. No `b` stands for 1.
 */
export function sparseSolution(
  a: Int32Array,
  b: Int32Array | undefined,
  indices: number[],
  n: number,
  mod: Modular,
): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, f = reciprocals(n, mod), slopes = int32s(b ? n : 0);
  f[0] = 1;
  for (let i = 1; i < n; i++) {
    let slope = earlier(a, indices, f, i, m);
    if (b) slope = slopes[i] = lift(slope - earlier(b, indices, slopes, i, m), m);
    f[i] = mulMod(f[i], slope, m, reciprocal);
  }
  return f;
}

// What the terms of `f` before `i` give to term `i` of `a * f`.
function earlier(a: Int32Array, indices: number[], f: Int32Array, i: number, m: number): number {
  let low = 0, sum = 0;
  for (let k = 0; k < indices.length && indices[k] <= i; k++) {
    const x = a[indices[k]], y = f[i - indices[k]];
    low = low + Math.imul(x, y) | 0;
    sum += x * y;
  }
  return lift(balanced(low, sum / m, m), m);
}
