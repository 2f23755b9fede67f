import { checkArity } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkTerm, exact, refuse } from "../internal/checks.ts";
import { toBigint } from "../internal/integers.ts";
import { cells, int32s } from "../internal/slab.ts";
import { isWide, type Numeric } from "../internal/wide.ts";
import { productLength } from "./product.ts";

/** Bigints, with an infinity for no value, if any term is a bigint. */
type Sums<T> = [Extract<T, bigint>] extends [never] ? Float64Array : (bigint | number)[];

/**
 * Term `k` is the least `a[i] + b[k - i]`, where `Infinity` stands for no value. It finds out whether
 * a factor is convex, which means that its differences never fall: it is O(n) if both are, and
 * O(n log n) if one is. Otherwise it tries every pair, and refuses more than 10^10 of them. A number
 * past 2^53 - 1 in size throws; bigints have no limit.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual([...minPlusConvolution([0, 1, 4], [5, Infinity, 0])], [5, 6, 0, 1, 4]);
 * assert.deepEqual(maxPlusConvolution([0n, 3n, 4n], [0n, 2n]), [0n, 3n, 5n, 6n]);
 * ```
 */
export function minPlusConvolution<A extends Numeric, B extends Numeric>(
  a: Items<A>,
  b: Items<B>,
): Sums<A | B> {
  checkArity(arguments.length, 2);
  return bestSums(arrayLike(a), arrayLike(b), false) as Sums<A | B>;
}

/** As {@link minPlusConvolution}, for the greatest sum, concave factors and `-Infinity`. */
export function maxPlusConvolution<A extends Numeric, B extends Numeric>(
  a: Items<A>,
  b: Items<B>,
): Sums<A | B> {
  checkArity(arguments.length, 2);
  return bestSums(arrayLike(a), arrayLike(b), true) as Sums<A | B>;
}

// From here on, if the terms are wide, a `Float64Array` is really an array of bigints and Infinity.
function bestSums(first: ArrayLike<Numeric>, second: ArrayLike<Numeric>, negate: boolean): unknown {
  const wide = isWide(first) || isWide(second), length = productLength(first, second);
  const sums: Float64Array = wide ? new Array(length) as never : new Float64Array(length);
  sums.fill(Infinity);
  const a = factorOf(first, wide, negate), b = factorOf(second, wide, negate);
  if (a.terms.length > 0 && b.terms.length > 0) {
    const start = a.start + b.start;
    if (a.convex && b.convex) mergeSlopes(a.terms, b.terms, sums, start);
    else if (a.convex) monotoneMinima(a.terms, b.terms, sums, start);
    else if (b.convex) monotoneMinima(b.terms, a.terms, sums, start);
    else tryEveryPair(a.terms, b.terms, sums, start);
  }
  for (let k = 0; k < length; k++) {
    if (!wide && sums[k] < Infinity) exact(sums[k]);
    if (negate && sums[k]) sums[k] = -sums[k];
  }
  return sums;
}

// The checked terms from the first that has a value, at `start`, to the last.
function factorOf(
  values: ArrayLike<Numeric>,
  wide: boolean,
  negate: boolean,
): { terms: Float64Array; start: number; convex: boolean } {
  const none = negate ? -Infinity : Infinity;
  let start = 0, end = values.length, convex = true;
  while (start < end && values[start] === none) start++;
  while (start < end && values[end - 1] === none) end--;
  const terms: Float64Array = wide ? new Array(end - start) as never : cells(false, end - start);
  for (let i = 0; i < terms.length; i++) {
    let term = values[start + i] as number;
    if (term === none) convex = false;
    else term = wide ? toBigint(term) as never : checkTerm(term);
    terms[i] = negate && term ? -term : term;
    if (convex && i >= 2) convex = terms[i] - terms[i - 1] >= terms[i - 1] - terms[i - 2];
  }
  return { terms, start, convex };
}

function mergeSlopes(a: Float64Array, b: Float64Array, sums: Float64Array, start: number): void {
  for (let i = 0, j = 0; i < a.length;) {
    sums[start + i + j] = a[i] + b[j];
    if (j + 1 === b.length || i + 1 < a.length && a[i + 1] + b[j] < a[i] + b[j + 1]) i++;
    else j++;
  }
}

// Since `a` is convex, the best index into `b` never falls as k grows. So the terms are found at ever
// closer steps, each between the choices of two that are known.
function monotoneMinima(a: Float64Array, b: Float64Array, sums: Float64Array, start: number): void {
  // The choice for term k is at k + 1.
  const length = productLength(a, b), choices = int32s(length + 2);
  choices[length + 1] = b.length - 1;
  for (let step = 1 << 31 - Math.clz32(length); step > 0; step >>= 1) {
    for (let k = step - 1; k < length; k += 2 * step) {
      const from = Math.max(choices[k + 1 - step], k + 1 - a.length);
      const to = Math.min(choices[Math.min(k + step, length) + 1], k);
      let best = Infinity, choice = to;
      for (let j = from; j <= to; j++) {
        if (b[j] !== Infinity && a[k - j] + b[j] < best) best = a[k - j] + b[j], choice = j;
      }
      sums[start + k] = best;
      choices[k + 1] = choice;
    }
  }
}

function tryEveryPair(a: Float64Array, b: Float64Array, sums: Float64Array, start: number): void {
  if (a.length * b.length > 1e10) {
    refuse(`combine ${a.length} terms with ${b.length}`, "neither is convex (for max, concave)");
  }
  for (let i = 0; i < a.length; i++) {
    const term = a[i];
    for (let j = 0, k = start + i; term !== Infinity && j < b.length; j++, k++) {
      if (b[j] !== Infinity && term + b[j] < sums[k]) sums[k] = term + b[j];
    }
  }
}
