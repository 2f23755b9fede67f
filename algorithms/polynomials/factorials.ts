// Dividing by the indices of terms, or by their factorials. It takes a prime above every index.

import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { Binomials } from "../modular/binomials.ts";
import type { Modular } from "../modular/modular.ts";
import { isSmallPrime } from "../numbers/primality.ts";

// The last modulus that was used, and its tables if it is prime.
let modulus = 0, tables: Binomials | undefined;

/** Whether the modulus is a prime, and every index of `count` terms is below it. */
export function hasFactorials(count: number, mod: Modular): boolean {
  if (modulus !== mod.modulus) {
    modulus = mod.modulus;
    tables = isSmallPrime(modulus) ? new Binomials(mod) : undefined;
  }
  return tables !== undefined && count <= modulus;
}

/** Tables for `count` terms. Throws unless `hasFactorials`. */
export function factorials(count: number, mod: Modular): Binomials {
  if (!hasFactorials(count, mod)) {
    refuse(`compute ${count} terms modulo ${modulus}`, `it takes a prime of at least ${count}`);
  }
  tables!.factorial(Math.max(count - 1, 0));
  return tables!;
}

/** `1 / i` for each `i` below `count`, and 0 for 0. */
export function reciprocals(count: number, mod: Modular): Int32Array {
  const table = factorials(count, mod), all = int32s(count);
  for (let i = 1; i < count; i++) {
    all[i] = mod.mul(table.factorial(i - 1), table.inverseFactorial(i));
  }
  return all;
}

/** Divides each term by the factorial of its index, in place. Returns `a`. */
export function overFactorials(a: Int32Array, mod: Modular): Int32Array {
  const table = factorials(a.length, mod);
  for (let i = 0; i < a.length; i++) a[i] = mod.mul(a[i], table.inverseFactorial(i));
  return a;
}

/** Multiplies each term by the factorial of its index, in place. Returns `a`. */
export function timesFactorials(a: Int32Array, mod: Modular): Int32Array {
  const table = factorials(a.length, mod);
  for (let i = 0; i < a.length; i++) a[i] = mod.mul(a[i], table.factorial(i));
  return a;
}
