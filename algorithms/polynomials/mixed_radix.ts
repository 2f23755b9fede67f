// Integers that are too large for one modulus, put together from their residues modulo several.

import { exact } from "../internal/checks.ts";
import { abs, type Integer } from "../internal/integers.ts";
import type { Modular } from "../modular/modular.ts";
import { addMultiple } from "../modular/residues.ts";
import { bitLength } from "../numbers/bits.ts";
import { scale } from "./terms.ts";

/** The bits that the largest of the terms takes, apart from its sign. */
export function termBits(terms: ArrayLike<Integer>): number {
  let largest = 0;
  for (let i = 0; i < terms.length; i++) if (abs(terms[i]) > largest) largest = abs(terms[i]);
  return bitLength(largest);
}

/** An array of integers, each as digits in the mixed radix of some primes, by Garner's algorithm. */
export class MixedRadix {
  readonly #radices: number[];
  // A row for each prime, lowest first. Only the digits of the last may be negative.
  readonly #digits: Int32Array[] = [];

  /** `residuesOf` gives the integers modulo one of the primes, in an array that is then taken over. */
  constructor(primes: Modular[], residuesOf: (prime: Modular) => Int32Array) {
    const radices = this.#radices = primes.map((prime) => prime.modulus), digits = this.#digits;
    primes.forEach((prime) => {
      const rest = residuesOf(prime);
      let place = 1;
      digits.forEach((lower, i) => {
        addMultiple(rest, 0, lower, prime.sub(0, place), prime.modulus);
        place = prime.mul(place, radices[i]);
      });
      digits.push(scale(rest, prime.inv(place), prime));
    });
    const top = digits[digits.length - 1], p = radices[digits.length - 1] | 0;
    for (let k = 0; k < top.length; k++) top[k] -= (p >> 1) - top[k] >> 31 & p;
  }

  /** The integers as numbers. Throws on one past 2^53 - 1 in size. */
  numbers(): Float64Array {
    const digits = this.#digits, radices = this.#radices, top = digits.length - 1;
    return new Float64Array(digits[top].length).map((_, k) => {
      // The digits of a negative term, each taken from its greatest value, are those of -1 - term.
      const negative = digits[top][k] < 0;
      let size = negative ? -1 - digits[top][k] : digits[top][k];
      for (let i = top - 1; i >= 0; i--) {
        size = size * radices[i] + (negative ? radices[i] - 1 - digits[i][k] : digits[i][k]);
      }
      return exact(negative ? -1 - size : size);
    });
  }

  /** The integers as bigints. */
  bigints(): bigint[] {
    const digits = this.#digits, radices = this.#radices.map(BigInt), top = digits.length - 1;
    return Array.from(digits[top], (leading, k) => {
      let term = BigInt(leading);
      for (let i = top - 1; i >= 0; i--) term = term * radices[i] + BigInt(digits[i][k]);
      return term;
    });
  }

  /** The integers modulo 2^64. */
  lowWords(): BigUint64Array {
    const words = new BigUint64Array(this.#digits[0].length);
    for (let i = this.#digits.length - 1; i >= 0; i--) {
      appendDigits(words, BigInt(this.#radices[i]), this.#digits[i]);
    }
    return words;
  }
}

function appendDigits(words: BigUint64Array, radix: bigint, digits: Int32Array): void {
  for (let k = 0; k < words.length; k++) {
    words[k] = BigInt.asUintN(64, words[k] * radix + BigInt(digits[k]));
  }
}
