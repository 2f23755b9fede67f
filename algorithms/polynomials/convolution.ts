import { isCallback } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { exact, refuse } from "../internal/checks.ts";
import { abs, type Integer, toBigint } from "../internal/integers.ts";
import { isWide } from "../internal/wide.ts";
import { Modular, modularOf } from "../modular/modular.ts";
import { addMultiple, residues } from "../modular/residues.ts";
import { bitLength } from "../numbers/bits.ts";
import { isSmallPrime } from "../numbers/primality.ts";
import { NTT_PRIME_LIMIT, rootOrder, transformOf, transformSize } from "./transform.ts";

// With this few terms in a factor, the schoolbook product is the faster.
const FEW_TERMS = 12;

// Up to this many products of bigints cost less than finding primes to work modulo.
const FEW_PRODUCTS = 256;

/**
 * The product of two polynomials modulo any integer in `[1, 2^31)`: term `k` is the sum of
 * `a[i] * b[k - i]`. It may have up to 2^25 terms, and has none if either factor has none.
 * O(n log n). A prime such as 998244353, one more than a multiple of a large power of two, takes a
 * third of the time that other moduli take.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...convolution([1, 2], [3, 4], 7)], [3, 3, 1]);
 * assert.deepEqual([...convolutionExact([1, -2], [3, 4])], [3, -2, -8]);
 * assert.deepEqual(convolutionBigint([10n ** 18n], [2, 3]), [2n * 10n ** 18n, 3n * 10n ** 18n]);
 * ```
 */
export function convolution(
  first: Items<Integer>,
  second: Items<Integer>,
  modulus: Modular | number,
): Int32Array {
  if (arguments.length > 3) refuse("convolve", "it takes only two factors and a modulus");
  const a = arrayLike(first), b = arrayLike(second);
  const mod = modularOf(modulus), m = mod.modulus, length = productLength(a, b);
  if (isShort(a, b) || transformOf(m, rootOrder(length))) return productModulo(a, b, mod);
  const primes = primesFor(2 * bitLength(m - 1), a, b);
  const digits = productDigits(residues(a, mod, a.length), residues(b, mod, b.length), primes);
  const product = new Int32Array(length);
  let place = 1;
  primes.forEach((prime, i) => {
    addMultiple(product, 0, digits[i], place, m);
    place = mod.mul(place, prime);
  });
  return product;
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
  const primes = primesFor(termBits(a) + termBits(b) + 2, a, b);
  const digits = productDigits(a, b, primes), top = primes.length - 1;
  return new Float64Array(productLength(a, b)).map((_, k) => {
    // The digits of a negative term, each taken from its greatest value, are those of -1 - term.
    const negative = digits[top][k] > primes[top] / 2;
    let size = 0;
    for (let i = top; i >= 0; i--) {
      size = size * primes[i] + (negative ? primes[i] - 1 - digits[i][k] : digits[i][k]);
    }
    return exact(negative ? -1 - size : size);
  });
}

/**
 * The product of two polynomials of integers, as bigints. Factors whose terms have 115 bits fit at
 * any length, and shorter ones may have more. O(n log n) for each 30 bits of a term.
 */
export function convolutionBigint(first: Items<Integer>, second: Items<Integer>): bigint[] {
  checkTwoFactors(arguments);
  const a = arrayLike(first), b = arrayLike(second);
  if (a.length * b.length <= FEW_PRODUCTS) return schoolbook(a, b);
  const primes = primesFor(termBits(a) + termBits(b) + 2, a, b), radices = primes.map(BigInt);
  const digits = productDigits(a, b, primes), top = primes.length - 1;
  return Array.from(digits[top], (leading, k) => {
    let term = BigInt(leading > primes[top] / 2 ? leading - primes[top] : leading);
    for (let i = top - 1; i >= 0; i--) term = term * radices[i] + BigInt(digits[i][k]);
    return term;
  });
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

function productLength(a: ArrayLike<Integer>, b: ArrayLike<Integer>): number {
  const length = a.length && b.length && a.length + b.length - 1;
  if (length > 2 ** 25) refuse(`convolve into ${length} terms`, "the limit is 2^25");
  return length;
}

function isShort(a: ArrayLike<Integer>, b: ArrayLike<Integer>): boolean {
  return Math.min(a.length, b.length) <= FEW_TERMS;
}

// The product, where a factor is short or the modulus suits the transform.
function productModulo(a: ArrayLike<Integer>, b: ArrayLike<Integer>, mod: Modular): Int32Array {
  if (a.length < b.length) [a, b] = [b, a];
  const length = productLength(a, b);
  if (isShort(a, b)) {
    const product = new Int32Array(length), terms = residues(a, mod, a.length);
    for (let i = 0; i < b.length; i++) addMultiple(product, i, terms, mod.of(b[i]), mod.modulus);
    return product;
  }
  const size = transformSize(length), product = residues(a, mod, size);
  transformOf(mod.modulus, rootOrder(length))!.multiply(product, residues(b, mod, size));
  return product.subarray(0, length);
}

// The product's terms in the mixed radix of `primes`, lowest digits first, by Garner's algorithm.
function productDigits(
  a: ArrayLike<Integer>,
  b: ArrayLike<Integer>,
  primes: number[],
): Int32Array[] {
  const digits: Int32Array[] = [];
  for (const prime of primes) {
    const mod = new Modular(prime), rest = productModulo(a, b, mod);
    let place = 1;
    digits.forEach((lower, i) => {
      addMultiple(rest, 0, lower, mod.sub(0, place), prime);
      place = mod.mul(place, primes[i]);
    });
    // Adding 1 / place - 1 times itself divides it by `place`.
    addMultiple(rest, 0, rest, mod.inv(place) - 1, prime);
    digits.push(rest);
  }
  return digits;
}

// Primes that suit the transform, and whose product passes any sum of `bits`-bit products of terms.
function primesFor(bits: number, a: ArrayLike<Integer>, b: ArrayLike<Integer>): number[] {
  const step = rootOrder(productLength(a, b)), primes = [];
  const needed = bits + bitLength(Math.min(a.length, b.length));
  let candidate = NTT_PRIME_LIMIT - NTT_PRIME_LIMIT % step - step + 1;
  for (let reached = 0; reached <= needed; candidate -= step) {
    if (candidate < step) refuse(`convolve into terms of ${needed} bits`, "they are too large");
    if (!isSmallPrime(candidate)) continue;
    primes.push(candidate);
    reached += Math.log2(candidate);
  }
  return primes;
}

function termBits(terms: ArrayLike<Integer>): number {
  let largest = 0;
  for (let i = 0; i < terms.length; i++) if (abs(terms[i]) > largest) largest = abs(terms[i]);
  return bitLength(largest);
}
