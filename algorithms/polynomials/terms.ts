// Small steps on the terms of a polynomial, which are residues. Only `termsOf` checks anything.

import { arrayLike, type Items } from "../internal/arrays.ts";
import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { residues } from "../modular/residues.ts";
import { lift, mulMod } from "../numbers/reduction.ts";

/** The residues of a caller's integers, in a new array. */
export function termsOf(items: Items<Integer>, mod: Modular): Int32Array {
  const values = arrayLike(items);
  return residues(values, mod, values.length);
}

/** A copy of `size` terms of `a` from `start` on, where those past its end are zeros. */
export function resized(a: Int32Array, size: number, start = 0): Int32Array {
  const copy = int32s(size), count = Math.min(size, a.length - start);
  if (count > 64) copy.set(a.subarray(start, start + count));
  else for (let i = 0; i < count; i++) copy[i] = a[start + i];
  return copy;
}

/** The first `count` terms of `a`, or all that it has. It is no copy. */
export function head(a: Int32Array, count: number): Int32Array {
  return a.length > count ? a.subarray(0, count) : a;
}

/** `a` without the zeros at its end. It is no copy. */
export function trimmed(a: Int32Array): Int32Array {
  let size = a.length;
  while (size > 0 && a[size - 1] === 0) size--;
  return head(a, size);
}

/** The first `size` terms of `a` times x^places, where `places` may be negative. */
export function shifted(a: Int32Array, places: number, size: number): Int32Array {
  if (places <= 0) return resized(a, size, -places);
  const moved = int32s(size);
  if (places < size) moved.set(head(a, size - places), places);
  return moved;
}

/** Adds the terms of `b`, if `sign` is 1, or subtracts them, if it is -1, in `a`. Returns `a`. */
export function addInto(a: Int32Array, b: Int32Array, sign: number, mod: Modular): Int32Array {
  const m = mod.modulus, excess = sign > 0 ? m : 0;
  for (let i = 0, n = Math.min(a.length, b.length); i < n; i++) {
    a[i] = lift(a[i] + Math.imul(sign, b[i]) - excess | 0, m);
  }
  return a;
}

/** Multiplies each term of `a` by that of `b`, in place. Returns `a`. */
export function multiplyEach(a: Int32Array, b: Int32Array, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m;
  for (let i = 0; i < a.length; i++) a[i] = mulMod(a[i], b[i], m, reciprocal);
  return a;
}

/** Multiplies `a` by a residue, in place. Returns `a`. */
export function scale(a: Int32Array, factor: number, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m;
  if (factor !== 1) {
    for (let i = 0; i < a.length; i++) {
      a[i] = mulMod(factor, a[i], m, reciprocal);
    }
  }
  return a;
}

/** The first `size` terms of x times the derivative: each times its index. */
export function timesIndices(a: Int32Array, size: number, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, product = int32s(size);
  for (let i = 1, n = Math.min(size, a.length); i < n; i++) {
    product[i] = mulMod(i, a[i], m, reciprocal);
  }
  return product;
}

/** The terms of the derivative. */
export function derivative(a: Int32Array, mod: Modular): Int32Array {
  return timesIndices(a, a.length, mod).subarray(1);
}

/** The first `count` powers of a residue, from the power 0 on. */
export function powers(base: number, count: number, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, all = int32s(count);
  for (let i = 0, power = 1 % m; i < count; i++, power = mulMod(base, power, m, reciprocal)) {
    all[i] = power;
  }
  return all;
}

/** The inverse of each residue, for the price of one. Throws if any has none. */
export function invertEach(a: Int32Array, mod: Modular): Int32Array {
  const m = mod.modulus, reciprocal = 1 / m, inverses = int32s(a.length);
  let product = 1 % m;
  for (let i = 0; i < a.length; i++) {
    inverses[i] = product;
    product = mulMod(a[i], product, m, reciprocal);
  }
  product = mod.inv(product);
  for (let i = a.length - 1; i >= 0; i--) {
    inverses[i] = mulMod(inverses[i], product, m, reciprocal);
    product = mulMod(a[i], product, m, reciprocal);
  }
  return inverses;
}
