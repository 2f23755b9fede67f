// Convolutions in which the indices are sets of bits, or numbers with their divisors.

import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { owned } from "../internal/slab.ts";
import { isWide } from "../internal/wide.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { addMultiple, residues } from "../modular/residues.ts";
import { bitLength } from "../numbers/bits.ts";
import { carriedOver, primesFor } from "./borrowed_primes.ts";
import { disjointProduct } from "./disjoint_product.ts";
import { MixedRadix, termBits } from "./mixed_radix.ts";
import { hadamard, type Relation, sumOver } from "./sums.ts";
import { addInto, multiplyEach, resized, scale } from "./terms.ts";
import { transformSize } from "./transform.ts";

/** A modulus, or none for exact results. */
type Modulus = [] | [modulus: Modular | number];

/** Residues if there is a modulus. Otherwise the exact terms: bigints if any that came in is one. */
type Terms<T, M extends Modulus> = M extends [unknown] ? Int32Array
  : [Extract<T, bigint>] extends [never] ? Float64Array
  : bigint[];

/**
 * Term `k` is the sum of `a[i] * b[j]` where `(i & j) === k`. The result's length is the least power
 * of two that holds both factors. With no modulus it is exact, and a number past 2^53 - 1 in size
 * throws. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const a = [1, 2, 3, 4], b = [5, 6, 7, 8];
 * assert.deepEqual([...andConvolution(a, b)], [103, 52, 73, 32]);
 * assert.deepEqual([...orConvolution(a, b)], [5, 28, 43, 184]);
 * assert.deepEqual([...xorConvolution(a, b, 61)], [9, 7, 1, 60]);
 * assert.deepEqual([...subsetConvolution(a, b)], [5, 16, 22, 60]);
 * ```
 */
export function andConvolution<A extends Integer, B extends Integer, M extends Modulus>(
  a: Items<A>,
  b: Items<B>,
  ...modulus: M
): Terms<A | B, M> {
  return compute([a, b], modulus, true, (mod, x, y) => productOver("supersets", x, y, mod));
}

/** As {@link andConvolution}, where `(i | j) === k`. O(n log n). */
export function orConvolution<A extends Integer, B extends Integer, M extends Modulus>(
  a: Items<A>,
  b: Items<B>,
  ...modulus: M
): Terms<A | B, M> {
  return compute([a, b], modulus, true, (mod, x, y) => productOver("subsets", x, y, mod));
}

/** As {@link andConvolution}, where `(i ^ j) === k`. O(n log n). */
export function xorConvolution<A extends Integer, B extends Integer, M extends Modulus>(
  a: Items<A>,
  b: Items<B>,
  ...modulus: M
): Terms<A | B, M> {
  return compute([a, b], modulus, true, xorProduct);
}

/** As {@link andConvolution}, where `(i | j) === k` and `(i & j) === 0`. O(n log² n). */
export function subsetConvolution<A extends Integer, B extends Integer, M extends Modulus>(
  a: Items<A>,
  b: Items<B>,
  ...modulus: M
): Terms<A | B, M> {
  return compute([a, b], modulus, true, (mod, x, y) => disjointProduct(x, y, mod.modulus));
}

/**
 * Term `k` is the sum of `a[i] * b[j]` where `gcd(i, j) === k`, so index 0 stands for the number 0.
 * The result is as long as the longer factor. With no modulus it is exact, and a number past
 * 2^53 - 1 in size throws. O(n log log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const ones = [0, 1, 1, 1, 1];
 * assert.deepEqual([...gcdConvolution(ones, ones)], [0, 11, 3, 1, 1]);
 * assert.deepEqual([...lcmConvolution(ones, ones, 998244353)], [0, 1, 3, 3, 5]);
 * ```
 */
export function gcdConvolution<A extends Integer, B extends Integer, M extends Modulus>(
  a: Items<A>,
  b: Items<B>,
  ...modulus: M
): Terms<A | B, M> {
  return compute([a, b], modulus, false, (mod, x, y) => {
    if (!x[0] && !y[0]) return productOver("multiples", x, y, mod);
    // The gcd of 0 and k is k.
    const withZero = scale(resized(x, x.length).fill(0, 0, 1), y[0], mod);
    addMultiple(withZero, 1, y.subarray(1), x[0], mod.modulus);
    return addInto(productOver("multiples", x, y, mod), withZero, 1, mod);
  });
}

/** As {@link gcdConvolution}, where `lcm(i, j) === k`. Pairs whose lcm is past the end are left out. */
export function lcmConvolution<A extends Integer, B extends Integer, M extends Modulus>(
  a: Items<A>,
  b: Items<B>,
  ...modulus: M
): Terms<A | B, M> {
  return compute([a, b], modulus, false, (mod, x, y) => {
    // The lcm of 0 and anything is 0.
    const withZero = (x[0] || y[0]) &&
      mod.add(mod.mul(x[0], mod.sum(y)), mod.mul(y[0], mod.sum(x.subarray(1))));
    return productOver("divisors", x, y, mod).fill(withZero, 0, 1);
  });
}

/**
 * For each index, the sum of the values at its `"subsets"`, `"supersets"`, `"divisors"` or
 * `"multiples"`, itself included. For the first two, zeros fill the length up to a power of two, and
 * it is O(n log n). For the others, index 0 takes no part, and it is O(n log log n). With no modulus
 * it is exact, and a number past 2^53 - 1 in size throws.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...zetaTransform([1, 2, 3, 4], "subsets")], [1, 3, 4, 10]);
 * assert.deepEqual([...mobiusTransform([0, 1, 2, 3, 4], "divisors")], [0, 1, 1, 2, 2]);
 * assert.deepEqual([...hadamardTransform([1, 2, 3, 4])], [10, -2, -4, 0]);
 * ```
 */
export function zetaTransform<T extends Integer, M extends Modulus>(
  values: Items<T>,
  over: Relation,
  ...modulus: M
): Terms<T, M> {
  return compute([values], modulus, isOfBits(over), (mod, x) => sumOver(over, x, 1, mod.modulus));
}

/** Undoes {@link zetaTransform}, at the same cost. */
export function mobiusTransform<T extends Integer, M extends Modulus>(
  sums: Items<T>,
  over: Relation,
  ...modulus: M
): Terms<T, M> {
  return compute([sums], modulus, isOfBits(over), (mod, x) => sumOver(over, x, -1, mod.modulus));
}

/**
 * The Walsh-Hadamard transform, which turns {@link xorConvolution} into a product term by term. Done
 * twice, it multiplies the values by their number, which it fills up to a power of two. O(n log n).
 */
export function hadamardTransform<T extends Integer, M extends Modulus>(
  values: Items<T>,
  ...modulus: M
): Terms<T, M> {
  return compute([values], modulus, true, (mod, x) => hadamard(x, mod.modulus));
}

function isOfBits(over: Relation): boolean {
  if (over === "subsets" || over === "supersets") return true;
  if (over === "divisors" || over === "multiples") return false;
  refuse(`sum over ${over}`, 'name "subsets", "supersets", "divisors" or "multiples"');
}

function productOver(over: Relation, a: Int32Array, b: Int32Array, mod: Modular): Int32Array {
  const m = mod.modulus;
  return sumOver(over, multiplyEach(sumOver(over, a, 1, m), sumOver(over, b, 1, m), mod), -1, m);
}

function xorProduct(mod: Modular, a: Int32Array, b: Int32Array): Int32Array {
  const m = mod.modulus;
  // It ends by dividing by the length, which an even modulus does not allow.
  if (m % 2 === 0) {
    const primes = primesToHold([a, b], a.length);
    return carriedOver(primes.map((p) => modulo(p, [a, b], a.length, xorProduct)), primes, 1, mod);
  }
  const product = hadamard(multiplyEach(hadamard(a, m), hadamard(b, m), mod), m);
  return scale(product, mod.inv(a.length || 1), mod);
}

// Gets the residues of the operands, all of one length, and may destroy them.
type Method = (mod: Modular, ...operands: Int32Array[]) => Int32Array;

function compute<Result>(
  given: Items<Integer>[],
  modulus: Modulus,
  ofBits: boolean,
  method: Method,
): Result {
  checkArity(modulus.length, 1);
  const operands = given.map(arrayLike), longest = Math.max(...operands.map((x) => x.length));
  const size = ofBits && longest > 0 ? transformSize(longest) : longest;
  if (modulus.length === 1) {
    return owned(modulo(modularOf(modulus[0]), operands, size, method)) as Result;
  }
  const primes = primesToHold(operands, size);
  const terms = new MixedRadix(primes, (prime) => modulo(prime, operands, size, method));
  return (operands.some(isWide) ? terms.bigints() : terms.numbers()) as Result;
}

function modulo(
  mod: Modular,
  operands: ArrayLike<Integer>[],
  size: number,
  method: Method,
): Int32Array {
  return method(mod, ...operands.map((x) => residues(x, mod, size)));
}

// No term of the result passes the product of the sums of the operands, taken without signs.
function primesToHold(operands: ArrayLike<Integer>[], size: number): Modular[] {
  return primesFor(operands.reduce((sum, x) => sum + termBits(x) + bitLength(size), 0), 2);
}
