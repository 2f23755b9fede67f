// Products of polynomials whose terms are residues, for any modulus. Only the length is checked.

import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { Modular } from "../modular/modular.ts";
import { bitLength } from "../numbers/bits.ts";
import { balanced, lift } from "../numbers/reduction.ts";
import { carriedOver, primesFor } from "./borrowed_primes.ts";
import { addInto, head, resized } from "./terms.ts";
import { rootOrder, type Transform, transformOf, transformSize } from "./transform.ts";

// With this few terms in a factor, or in the result, the schoolbook product is the faster.
const FEW_TERMS = 24;

// A sum of up to this many products of residues is near enough in a double to be reduced.
const LONGEST_SUM = 1024;

/** Returns `length`, or throws if a product cannot have that many terms. */
export function checkLength(length: number): number {
  if (length > 2 ** 25) refuse(`convolve into ${length} terms`, "the limit is 2^25");
  return length;
}

/** How many terms the product of `a` and `b` has. */
export function productLength(a: ArrayLike<unknown>, b: ArrayLike<unknown>): number {
  return a.length && b.length && a.length + b.length - 1;
}

/** Term `k` of the product of `a` and `b`. O(n). */
export function productTerm(a: Int32Array, b: Int32Array, k: number, m: number): number {
  const end = Math.min(a.length, k + 1);
  let term = 0;
  for (let i = Math.max(0, k + 1 - b.length); i < end;) {
    let low = term, sum = term;
    for (const stop = Math.min(end, i + LONGEST_SUM); i < stop; i++) {
      const x = a[i], y = b[k - i];
      low = low + Math.imul(x, y) | 0;
      sum += x * y;
    }
    term = lift(balanced(low, sum / m, m), m);
  }
  return term;
}

/** The terms `[from, to)` of the product, in a new array. By default, all that it has. */
export function multiply(
  a: Int32Array,
  b: Int32Array,
  mod: Modular,
  from = 0,
  to = productLength(a, b),
): Int32Array {
  a = head(a, to), b = head(b, to);
  const length = productLength(a, b), m = mod.modulus;
  if (Math.min(a.length, b.length, to - from) <= FEW_TERMS) {
    const product = int32s(to - from);
    for (let k = from; k < to; k++) product[k - from] = productTerm(a, b, k, m);
    return product;
  }
  // Terms may wrap around into those below `from`, or the last alone into the first.
  const size = transformSize(from ? Math.max(to, length - from) : length - 1);
  let product = new Cyclic(mod, size).multiply(a, b);
  if (!from && size < length) product = unwrapped(product, a, b, mod);
  return to > product.length ? resized(product, to - from, from) : product.subarray(from, to);
}

/** The product of `a` and `b`, from a `cyclic` one that is too short by just one term. */
export function unwrapped(
  cyclic: Int32Array,
  a: Int32Array,
  b: Int32Array,
  mod: Modular,
): Int32Array {
  const product = resized(cyclic, cyclic.length + 1);
  product[0] = mod.mul(a[0], b[0]);
  product[cyclic.length] = mod.sub(cyclic[0], product[0]);
  return product;
}

/** A polynomial that `Cyclic` has made ready to be a factor: an array for each prime. */
export type Factor = Int32Array[];

/**
 * Products modulo x^size - 1, for a `size` that is a power of two, where a factor that serves twice
 * is transformed once. A modulus that does not suit the transform borrows up to three primes that do.
 */
export class Cyclic {
  readonly #mod: Modular;
  readonly #size: number;
  // None if the size is small enough for the schoolbook product.
  readonly #primes: Modular[] = [];
  readonly #transforms: Transform[] = [];

  constructor(mod: Modular, size: number) {
    this.#mod = mod;
    this.#size = checkLength(size);
    if (size <= FEW_TERMS) return;
    const m = mod.modulus, order = rootOrder(size), bits = 2 * bitLength(m - 1) + Math.log2(size);
    this.#primes = transformOf(m, order) ? [mod] : primesFor(bits, order);
    this.#transforms = this.#primes.map((prime) => transformOf(prime.modulus, order)!);
  }

  /** The factor for up to `size` terms. */
  factor(a: Int32Array): Factor {
    if (this.#primes.length === 0) return [resized(a, this.#size)];
    return this.#transforms.map((transform, i) => {
      const terms = this.#load(a, i);
      transform.prepare(terms);
      return terms;
    });
  }

  /** The factor for f(-x), given that for f(x). The size must be 2 or more. */
  mirrored(factor: Factor): Factor {
    // A prepared factor is a row of polynomials of four terms, which may be negative.
    const m = this.#primes.length === 0 ? this.#mod.modulus : 0;
    return factor.map((terms) => {
      const copy = resized(terms, terms.length);
      for (let i = 1; i < copy.length; i += 2) copy[i] = m - copy[i];
      return copy;
    });
  }

  /** The `size` terms of the product. It destroys `a`, unless it is told to `keep` it. */
  product(a: Factor, b: Factor, keep = false): Int32Array {
    const mod = this.#mod, size = this.#size;
    if (this.#primes.length === 0) {
      const wrapped = multiply(a[0], b[0], mod, size, 2 * size);
      return addInto(wrapped, multiply(a[0], b[0], mod, 0, size), 1, mod);
    }
    return this.#combine((transform, i) => {
      const terms = keep ? resized(a[i], size) : a[i];
      transform.multiplyPrepared(terms, b[i]);
      return terms;
    });
  }

  /** Those terms of the product whose indices have this `parity`. It destroys `a`. */
  halfProduct(a: Factor, b: Factor, parity: number): Int32Array {
    if (this.#primes.length > 0) {
      return this.#combine((transform, i) => transform.multiplyHalf(a[i], b[i], parity));
    }
    const terms = this.product(a, b), half = this.#size >> 1;
    for (let i = 0; i < half; i++) terms[i] = terms[2 * i + parity];
    return head(terms, half);
  }

  /** The factor for `halfProduct`, times a unit that depends only on the ring. It destroys `a`. */
  halfFactor(a: Factor, b: Factor, parity: number): Factor {
    if (this.#primes[0] !== this.#mod) return this.factor(this.halfProduct(a, b, parity));
    this.#transforms[0].prepareHalf(a[0], b[0], parity);
    return a;
  }

  /** The `size` terms of the product of up to `size` terms and a factor. */
  times(a: Int32Array, b: Factor): Int32Array {
    return this.product(this.factor(a), b);
  }

  /** The same for two polynomials that serve once, if the size is past the schoolbook's. */
  multiply(a: Int32Array, b: Int32Array): Int32Array {
    const spare = int32s(this.#size);
    return this.#combine((transform, i) => {
      const terms = this.#load(a, i);
      transform.multiply(terms, this.#load(b, i, spare));
      return terms;
    });
  }

  #load(a: Int32Array, i: number, terms = int32s(this.#size)): Int32Array {
    const p = this.#primes[i].modulus;
    if (p >= this.#mod.modulus) terms.set(a);
    else for (let k = 0; k < a.length; k++) terms[k] = a[k] % p;
    // Fresh zeros are written too: a page that is read first costs two page faults instead of one.
    return terms.fill(0, a.length);
  }

  #combine(productBy: (transform: Transform, i: number) => Int32Array): Int32Array {
    const mod = this.#mod, rows = this.#transforms.map(productBy), blocks = this.#size >> 2;
    if (this.#primes[0] === mod) return this.#transforms[0].divide(rows[0], blocks);
    return carriedOver(rows, this.#primes, blocks, mod);
  }
}
