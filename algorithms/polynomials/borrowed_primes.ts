// Primes that suit the transform, for a product that is wanted exactly, or modulo another number.

import { refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { Modular } from "../modular/modular.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { times } from "./butterflies.ts";
import { NTT_PRIME_LIMIT } from "./transform.ts";

// Rows are added up this many entries at a time, so that the sums stay in the cache.
const STRETCH = 1024;

// For each order, the primes that have been found so far, descending.
let found: Map<number, Modular[]> | undefined;

/** Primes with a root of unity of `order`, enough to tell apart all integers below 2^bits in size. */
export function primesFor(bits: number, order: number): Modular[] {
  found ??= new Map();
  if (!found.has(order)) found.set(order, []);
  const primes = found.get(order)!;
  let count = 0;
  // The margin leaves room for a sign, which the highest digit alone then tells.
  for (let reached = 0; reached <= bits + 1.1; reached += Math.log2(primes[count++].modulus)) {
    if (count < primes.length) continue;
    let p = count ? primes[count - 1].modulus : NTT_PRIME_LIMIT - NTT_PRIME_LIMIT % order + 1;
    do {
      p -= order;
      if (p < order) refuse(`convolve into terms of ${bits} bits`, "they are too large");
    } while (!isSmallPrime(p));
    primes.push(new Modular(p));
  }
  return primes.slice(0, count);
}

/**
 * Integers modulo `mod`, given `excess` times each modulo `primes` from `primesFor`. The `rows` may
 * hold any 32-bit integers, a power of two of them, and the first is overwritten with the result.
 */
export function carriedOver(
  rows: Int32Array[],
  primes: Modular[],
  excess: number,
  mod: Modular,
): Int32Array {
  // With P the product of the primes, an integer is the sum of y * P / p over them, for a share y of
  // each, less a multiple of P. The integer is well under P / 2, so the sum of y / p rounds to that.
  const moduli = primes.map((prime) => prime.modulus), whole = mod.product(moduli);
  const others = moduli.map((_, i) => moduli.filter((_, j) => j !== i));
  const factors = primes.map((prime, i) => prime.inv(prime.mul(excess, prime.product(others[i]))));
  const weights = others.map((rest) => mod.product(rest)), [result] = rows;
  const count = Math.min(result.length, STRETCH);
  const sums = { lows: int32s(count), values: cells(false, count), wraps: cells(false, count) };
  for (let from = 0; from < result.length; from += count) {
    for (let i = 0; i < rows.length; i++) {
      addShares(sums, rows[i], from, moduli[i], factors[i], weights[i]);
    }
    takeResidues(sums, result, from, whole, mod.modulus);
  }
  return result;
}

// For each integer of a stretch: the low 32 bits of its sum, that sum roughly, and the sum of y / p.
interface Sums {
  lows: Int32Array;
  values: Float64Array;
  wraps: Float64Array;
}

function addShares(
  { lows, values, wraps }: Sums,
  row: Int32Array,
  from: number,
  p: number,
  factor: number,
  weight: number,
): void {
  const reciprocal = 1 / p, ratio = factor * reciprocal;
  for (let k = 0; k < lows.length; k++) {
    const share = times(row[from + k | 0], factor, ratio, p);
    lows[k] = lows[k] + Math.imul(share, weight) | 0;
    values[k] += share * weight;
    wraps[k] += share * reciprocal;
  }
}

// It leaves the sums at 0.
function takeResidues(
  { lows, values, wraps }: Sums,
  result: Int32Array,
  from: number,
  whole: number,
  m: number,
): void {
  const reciprocal = 1 / m;
  for (let k = 0; k < lows.length; k++) {
    const count = Math.floor(wraps[k] + 0.5), low = lows[k] - Math.imul(count, whole) | 0;
    result[from + k | 0] = lift(balanced(low, (values[k] - count * whole) * reciprocal, m), m);
    lows[k] = values[k] = wraps[k] = 0;
  }
}
