import { isCallback } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { exact, refuse } from "../internal/checks.ts";
import { type Integer, toBigint } from "../internal/integers.ts";
import { owned } from "../internal/slab.ts";
import { isWide } from "../internal/wide.ts";
import { type Modular, modularOf } from "../modular/modular.ts";
import { bitLength } from "../numbers/bits.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { primesFor } from "./borrowed_primes.ts";
import { MixedRadix, termBits } from "./mixed_radix.ts";
import { checkLength, multiply, productLength } from "./product.ts";
import { termsOf } from "./terms.ts";
import { rootOrder } from "./transform.ts";

// Up to this many products of bigints cost less than finding primes to work modulo.
const FEW_PRODUCTS = 256;

/**
 * The product of two polynomials modulo any integer in `[1, 2^31)`, or a bigint up to 2^64: term `k`
 * is the sum of `a[i] * b[k - i]`. It may have up to 2^25 terms, and has none if either factor has
 * none. O(n log n). A prime such as 998244353, one more than a multiple of a large power of two,
 * takes a third of the time that other moduli take.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...convolution([1, 2], [3, 4], 7)], [3, 3, 1]);
 * assert.deepEqual([...convolution([2n ** 63n, 1], [3], 2n ** 64n)], [2n ** 63n, 3n]);
 * assert.deepEqual([...convolutionExact([1, -2], [3, 4])], [3, -2, -8]);
 * assert.deepEqual(convolutionBigint([10n ** 18n], [2, 3]), [2n * 10n ** 18n, 3n * 10n ** 18n]);
 * ```
 */
export function convolution(
  first: Items<Integer>,
  second: Items<Integer>,
  modulus: Modular | number,
): Int32Array;
export function convolution(
  first: Items<Integer>,
  second: Items<Integer>,
  modulus: bigint,
): BigUint64Array;
export function convolution(
  first: Items<Integer>,
  second: Items<Integer>,
  modulus: Modular | Integer,
): Int32Array | BigUint64Array {
  if (arguments.length > 3) refuse("convolve", "it takes only two factors and a modulus");
  const a = arrayLike(first), b = arrayLike(second), length = checkLength(productLength(a, b));
  if (typeof modulus === "bigint") return wideProduct(a, b, modulus);
  const mod = modularOf(modulus);
  return owned(multiply(factorOf(a, mod), factorOf(b, mod), mod, 0, length));
}

/**
 * The product of two polynomials of integers: in bigints if any term is one, and otherwise in
 * numbers, where a term past 2^53 - 1 in size throws. O(n log n).
 */
export function convolutionExact(first: Items<number>, second: Items<number>): Float64Array;
export function convolutionExact(first: Items<bigint>, second: Items<Integer>): bigint[];
export function convolutionExact(first: Items<Integer>, second: Items<bigint>): bigint[];
export function convolutionExact(
  first: Items<Integer>,
  second: Items<Integer>,
): Float64Array | bigint[] {
  checkTwoFactors(arguments);
  const a = arrayLike(first), b = arrayLike(second);
  if (isWide(a) || isWide(b)) return convolutionBigint(a, b);
  if (a.length * b.length <= FEW_PRODUCTS) {
    return new Float64Array(schoolbook(a, b).map((term) => exact(Number(term))));
  }
  return exactProduct(a, b, termBits(a) + termBits(b), termsOf).numbers();
}

/**
 * The product of two polynomials of integers, as bigints. Factors whose terms have 115 bits fit at
 * any length, and shorter ones may have more. O(n log n) for each 30 bits of a term.
 */
export function convolutionBigint(first: Items<Integer>, second: Items<Integer>): bigint[] {
  checkTwoFactors(arguments);
  const a = arrayLike(first), b = arrayLike(second);
  if (a.length * b.length <= FEW_PRODUCTS) return schoolbook(a, b);
  return exactProduct(a, b, termBits(a) + termBits(b), termsOf).bigints();
}

// A product only reads its factors, so one that already holds residues needs no copy.
function factorOf(terms: ArrayLike<Integer>, mod: Modular): Int32Array {
  if (!(terms instanceof Int32Array)) return termsOf(terms, mod);
  let i = 0;
  for (const m = mod.modulus; i < terms.length && terms[i] >= 0 && terms[i] < m;) i++;
  return i === terms.length ? terms : termsOf(terms, mod);
}

function checkTwoFactors(args: IArguments): void {
  if (args.length > 2 && !isCallback(args, 2)) {
    refuse("convolve exactly", "it takes only two factors; for a modulus, use convolution");
  }
}

function schoolbook(a: ArrayLike<Integer>, b: ArrayLike<Integer>): bigint[] {
  const product = new Array<bigint>(productLength(a, b)).fill(0n), terms = [];
  for (let j = 0; j < b.length; j++) terms.push(toBigint(b[j]));
  for (let i = 0; i < a.length; i++) {
    const factor = toBigint(a[i]);
    for (let j = 0; j < terms.length; j++) product[i + j] += factor * terms[j];
  }
  return product;
}

// The product, given the `bits` that a product of two terms takes, and a way to reduce a factor.
function exactProduct<Terms extends ArrayLike<Integer>>(
  a: Terms,
  b: Terms,
  bits: number,
  reduce: (terms: Terms, mod: Modular) => Int32Array,
): MixedRadix {
  const order = rootOrder(checkLength(productLength(a, b)));
  const primes = primesFor(bits + bitLength(Math.min(a.length, b.length)), order);
  return new MixedRadix(primes, (mod) => multiply(reduce(a, mod), reduce(b, mod), mod));
}

function wideProduct(a: ArrayLike<Integer>, b: ArrayLike<Integer>, m: bigint): BigUint64Array {
  if (m < 1n || m > 1n << 64n) refuse(`use modulus ${m}`, "it is not in [1, 2^64]");
  const x = wideResidues(a, m), y = wideResidues(b, m);
  if (x.length * y.length <= FEW_PRODUCTS) return wideResidues(schoolbook(x, y), m);
  const product = exactProduct(x, y, 2 * bitLength(m - 1n), narrowResidues);
  return m >> 64n ? product.lowWords() : wideResidues(product.bigints(), m);
}

function wideResidues(values: ArrayLike<Integer>, m: bigint): BigUint64Array {
  const words = new BigUint64Array(values.length);
  for (let i = 0; i < words.length; i++) {
    const value = toBigint(values[i]);
    words[i] = value >= 0n && value < m ? value : (value % m + m) % m;
  }
  return words;
}

// Reduces each word by its two halves, which makes no bigint.
function narrowResidues(words: BigUint64Array, mod: Modular): Int32Array {
  const halves = new Uint32Array(words.buffer), terms = new Int32Array(words.length);
  const m = mod.modulus, reciprocal = 1 / m, carry = mod.of(2 ** 32) | 0;
  for (let i = 0; i < terms.length; i++) {
    const low = halves[2 * i], high = halves[2 * i + 1];
    const quotient = (high * carry + low) * reciprocal;
    terms[i] = lift(balanced(Math.imul(high, carry) + low | 0, quotient, m), m);
  }
  return terms;
}
