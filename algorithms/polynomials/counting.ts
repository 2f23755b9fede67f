// Whole rows of the numbers that count partitions, cycles and subsets.

import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkSize, refuse } from "../internal/checks.ts";
import { checkNatural, type Integer, narrowed } from "../internal/integers.ts";
import { int32s, owned } from "../internal/slab.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { FactorTable } from "../numbers/factor_table.ts";
import { taylorShift } from "./composition.ts";
import { overFactorials, reciprocals, timesFactorials } from "./factorials.ts";
import { exponential, inverse } from "./newton.ts";
import { multiply } from "./product.ts";
import { multiplyEach, powers, scale } from "./terms.ts";

/**
 * For each k from 0 to `n`, the permutations of `n` things that have k cycles: the Stirling numbers
 * of the first kind, without their signs (-1)^(n - k). O(n log n) modulo a prime above `n`, and
 * O(n log² n) for any other modulus.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const p = 998244353;
 * assert.deepEqual([...stirlingCycles(4, p)], [0, 6, 11, 6, 1]);
 * assert.deepEqual([...stirlingSubsets(4, p)], [0, 1, 7, 6, 1]);
 * assert.deepEqual([...bellNumbers(4, p)], [1, 1, 2, 5, 15]);
 * assert.deepEqual([...partitionNumbers(4, p)], [1, 1, 2, 3, 5]);
 * assert.deepEqual([...bernoulliNumbers(3, 7)], [1, 3, 6, 0]); // 1, -1/2, 1/6, 0
 * assert.deepEqual([...subsetSumCounts([1, 1, 2], 4, p)], [1, 2, 2, 2, 1]);
 * ```
 */
export function stirlingCycles(n: number, modulus: Modular | number): Int32Array {
  checkArity(arguments.length, 2);
  const mod = modularOf(modulus);
  rowLength(n);
  // The terms of x (x + 1) … (x + n - 1), for ever more of the leading bits of n.
  let row = int32s(1).fill(mod.of(1));
  for (let bit = 31 - Math.clz32(n); bit >= 0; bit--) {
    row = multiply(row, taylorShift(row, mod.of(row.length - 1), mod), mod);
    if (n >> bit & 1) {
      const factor = int32s(2).fill(mod.of(1));
      factor[0] = mod.of(row.length - 1);
      row = multiply(row, factor, mod);
    }
  }
  return owned(row);
}

/**
 * For each k from 0 to `n`, the ways to split `n` things into k sets that are not empty: the Stirling
 * numbers of the second kind, modulo a prime above `n`. O(n log n).
 */
export function stirlingSubsets(n: number, prime: Modular | number): Int32Array {
  checkArity(arguments.length, 2);
  const mod = modularOf(prime), count = rowLength(n), table = new FactorTable(n);
  const signs = overFactorials(powers(mod.of(-1), count, mod), mod), raised = int32s(count);
  for (let i = 0; i <= n; i++) {
    const factor = i < 2 ? i : table.leastFactor(i);
    raised[i] = factor === i ? mod.pow(i, n) : mod.mul(raised[factor], raised[i / factor | 0]);
  }
  return owned(multiply(overFactorials(raised, mod), signs, mod, 0, count));
}

/** For 0 to `n` things, the ways to split them into sets, modulo a prime above `n`. O(n log n). */
export function bellNumbers(n: number, prime: Modular | number): Int32Array {
  const mod = modularOf(prime), count = rowLength(n);
  const sets = overFactorials(int32s(count).fill(1, 1), mod);
  return owned(timesFactorials(exponential(sets, count, mod), mod));
}

/** For 0 to `n`, the ways to write it as a sum of positive integers in no order. O(n log n). */
export function partitionNumbers(n: number, modulus: Modular | number): Int32Array {
  const mod = modularOf(modulus), terms = int32s(rowLength(n));
  // Euler's pentagonal numbers, for k = 0, 1, -1, 2, -2, …
  for (let k = 0, i = 0; i <= n; k = (k > 0 ? 0 : 1) - k, i = k * (3 * k - 1) / 2) {
    terms[i] = mod.of(k & 1 ? -1 : 1);
  }
  return owned(inverse(terms, terms.length, mod));
}

/** The Bernoulli numbers 0 to `n`, with B(1) = -1/2, modulo a prime above `n + 1`. O(n log n). */
export function bernoulliNumbers(n: number, prime: Modular | number): Int32Array {
  const mod = modularOf(prime), count = rowLength(n);
  const terms = overFactorials(int32s(count + 1).fill(1), mod).subarray(1);
  return owned(timesFactorials(inverse(terms, count, mod), mod));
}

/**
 * For each sum from 0 to `limit`, how many subsets of the items have it, modulo a prime above
 * `limit`. No item may be negative. O(items + limit log limit).
 */
export function subsetSumCounts(
  items: Items<Integer>,
  limit: number,
  prime: Modular | number,
): Int32Array {
  const mod = modularOf(prime), count = rowLength(limit), sizes = arrayLike(items);
  const copies = int32s(count), slopes = int32s(count);
  for (let i = 0; i < sizes.length; i++) {
    const size = sizes[i];
    if (typeof size !== "bigint" || size < 0n) checkNatural(narrowed(size));
    if (size < count) copies[Number(size)]++;
  }
  // The logarithm of 1 + x^size has the terms ±size / i, at the multiples i of the size.
  for (let size = 1; size < count; size++) {
    let slope = mod.mul(size, copies[size]);
    for (let i = size; slope && i < count; i += size, slope = mod.modulus - slope) {
      slopes[i] = mod.add(slopes[i], slope);
    }
  }
  const counts = exponential(multiplyEach(slopes, reciprocals(count, mod), mod), count, mod);
  return owned(scale(counts, mod.pow(2, copies[0]), mod));
}

function rowLength(n: number): number {
  checkSize(n);
  if (n >= 2 ** 24) refuse(`count up to ${n}`, "it is not below 2^24");
  return n + 1;
}
