// Schoolbook arithmetic on polynomials, to check the fast methods against.

import type { Modular } from "../../../mod.ts";

/** Primes that suit the transform or do not, small primes, and numbers that are not prime. */
export const LARGE_PRIMES = [998244353, 1e9 + 7, 2 ** 31 - 1];
export const MODULI = [...LARGE_PRIMES, 1, 2, 7, 97, 1e9];

export function times(a: number[], b: number[], mod: Modular, n = a.length + b.length - 1) {
  const product = new Array<number>(n).fill(0);
  a.forEach((x, i) => b.forEach((y, j) => i + j < n && mod.addTo(product, i + j, mod.mul(x, y))));
  return product;
}

export const padded = (a: number[], n: number) => Array.from({ length: n }, (_, i) => a[i] ?? 0);

export const valueAt = (f: number[], x: number, mod: Modular) =>
  f.reduceRight((sum, term) => mod.add(mod.mul(sum, x), term), 0);

export const composed = (f: number[], g: number[], n: number, mod: Modular) =>
  f.reduceRight(
    (sum, term) => times(sum, g, mod, n).map((x, i) => i ? x : mod.add(x, term)),
    padded([], n),
  );
