// Arrays of residues.

import type { Integer } from "../internal/integers.ts";
import { int32s } from "../internal/slab.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import type { Modular } from "./modular.ts";

/**
 * The residues of `values`, followed by zeros up to `size`. Throws unless every value is an integer.
 * O(size).
 */
export function residues(values: ArrayLike<Integer>, mod: Modular, size: number): Int32Array {
  // A fresh page that is read before it is written costs two page faults instead of one.
  const reduced = int32s(size).fill(0);
  for (let i = 0, length = values.length; i < length; i++) reduced[i] = mod.of(values[i]);
  return reduced;
}

/** Adds `factor`, a residue, times each of `terms` to the residues from `sums[start]` on. Unchecked. */
export function addMultiple(
  sums: Int32Array,
  start: number,
  terms: Int32Array,
  factor: number,
  m: number,
): void {
  const reciprocal = 1 / m;
  for (let i = 0, length = terms.length; i < length; i++) {
    const sum = sums[start + i], term = terms[i], low = Math.imul(term, factor) + sum | 0;
    sums[start + i] = lift(balanced(low, (term * factor + sum) * reciprocal, m), m);
  }
}
