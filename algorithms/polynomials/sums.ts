// Sums over the indices that are related to each index, in place, on residues. None is checked.

import { lift } from "../numbers/reduction.ts";
import { forEachPrime } from "../numbers/sieve.ts";

/** Which other indices a sum takes in. */
export type Relation = "subsets" | "supersets" | "divisors" | "multiples";

// A pass is cut into calls for this many terms, as V8 optimizes a function that returns often sooner.
const STRETCH = 2048;

/** The zeta transform if `sign` is 1, and its inverse if it is -1. Returns `a`. */
export function sumOver(over: Relation, a: Int32Array, sign: number, m: number): Int32Array {
  if (over === "subsets" || over === "supersets") {
    eachBit(
      a,
      (from, to, bit) => addAcross(a, from, to, bit, over === "subsets" ? bit : 0, sign, m),
    );
  } else if (a.length > 2) {
    forEachPrime(0, a.length, (prime) => addAlong(a, prime, over === "divisors", sign, m));
  }
  return a;
}

/** The Walsh-Hadamard transform. Returns `a`. */
export function hadamard(a: Int32Array, m: number): Int32Array {
  eachBit(a, (from, to, bit) => addAndSubtract(a, from, to, bit, m));
  return a;
}

// Calls `pass` for each bit and each stretch of the pairs of indices that differ in just that bit.
// Pair k has the lower index k + (k & -bit).
function eachBit(a: Int32Array, pass: (from: number, to: number, bit: number) => void): void {
  const pairs = a.length >> 1;
  for (let bit = 1; bit <= pairs; bit *= 2) {
    for (let from = 0; from < pairs; from += STRETCH) {
      pass(from, Math.min(from + STRETCH, pairs), bit);
    }
  }
}

// In each pair, adds to the index whose bit is `side` the term at the other.
function addAcross(
  a: Int32Array,
  from: number,
  to: number,
  bit: number,
  side: number,
  sign: number,
  modulus: number,
): void {
  const m = modulus | 0, excess = sign > 0 ? m : 0, high = -bit | 0;
  for (let k = from | 0; k < to; k++) {
    const i = k + (k & high) | side;
    a[i] = lift(a[i] + Math.imul(sign, a[i ^ bit]) - excess | 0, m);
  }
}

function addAndSubtract(
  a: Int32Array,
  from: number,
  to: number,
  bit: number,
  modulus: number,
): void {
  const m = modulus | 0, high = -bit | 0;
  for (let k = from | 0; k < to; k++) {
    const i = k + (k & high) | 0, x = a[i], y = a[i | bit];
    a[i] = lift(x + y - m | 0, m);
    a[i | bit] = lift(x - y | 0, m);
  }
}

// Adds each term to that at `prime` times its index if `upward`, and else the other way. A sum goes
// in the order that lets it run on through the powers of the prime, and its inverse against it.
function addAlong(a: Int32Array, prime: number, upward: boolean, sign: number, m: number): void {
  const last = (a.length - 1) / prime | 0, excess = sign > 0 ? m : 0, step = upward ? sign : -sign;
  const target = upward ? prime : 1, source = upward ? 1 : prime;
  for (let k = step > 0 ? 1 : last; k >= 1 && k <= last; k += step) {
    a[k * target] = lift(a[k * target] + Math.imul(sign, a[k * source]) - excess | 0, m);
  }
}
