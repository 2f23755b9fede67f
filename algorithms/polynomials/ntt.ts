import { refuse } from "../internal/checks.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { residues } from "../modular/residues.ts";
import { transformOf } from "./transform.ts";

/** An array that can hold any residue. */
export type Coefficients = number[] | Int32Array | Uint32Array | Float64Array;

/**
 * The number-theoretic transform, in place: it replaces the n terms of a polynomial by its values at
 * the n-th roots of unity, in bit-reversed order, and returns the array. So the first half is the
 * transform of the polynomial modulo x^(n/2) - 1. n is a power of two that divides `prime - 1`, and
 * the prime is odd and below 1.07 × 10^9. The roots are kept between calls. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Modular } from "../modular/modular.ts";
 *
 * const mod = new Modular(998244353);
 * const cubed = ntt([1, 1, 0, 0], mod).map((value) => mod.pow(value, 3));
 * assert.deepEqual(inverseNtt(cubed, mod), [1, 3, 3, 1]);
 * ```
 */
export function ntt<T extends Coefficients>(terms: T, prime: Modular | number): T {
  return transformed(terms, modularOf(prime), "forward");
}

/** Undoes {@link ntt}, in place, and returns the array. It divides by n itself. O(n log n). */
export function inverseNtt<T extends Coefficients>(values: T, prime: Modular | number): T {
  return transformed(values, modularOf(prime), "inverse");
}

function transformed<T extends Coefficients>(
  values: T,
  mod: Modular,
  way: "forward" | "inverse",
): T {
  const typed = values instanceof Int32Array || values instanceof Uint32Array ||
    values instanceof Float64Array;
  if (!typed && !Array.isArray(values)) {
    refuse("transform in place", "it needs an array, Int32Array, Uint32Array or Float64Array");
  }
  const n = values.length, action = `transform ${n} terms modulo ${mod.modulus}`;
  if (n === 0 || n & n - 1) refuse(action, "the length is not a power of two");
  const transform = transformOf(mod.modulus, n) ??
    refuse(action, `it needs an odd prime below 1.07 × 10^9 that is 1 modulo ${n}`);
  const work = residues(values, mod, n);
  if (way === "forward") transform.forward(work);
  else transform.inverse(work);
  for (let i = 0; i < n; i++) values[i] = work[i];
  return values;
}
