import { refuse } from "../internal/checks.ts";
import type { Integer } from "../internal/integers.ts";
import { cells } from "../internal/slab.ts";
import type { Matrix } from "./rows.ts";
import type { Field, Span, Vector } from "./span.ts";

// The relative error of a double: 2^-52.
const ROUNDING = 2.220446049250313e-16;

// A sum within this many roundings of 0, beside the size of its terms, is taken for 0.
const NOISE = 50_000;

// How many times the rows and then the columns are balanced.
const SWEEPS = 4;

/**
 * Real numbers, for the elimination of one matrix. An element is the sum of two doubles, the second
 * half an array further on. If the entries are exact, that gives every step 32 digits, which tell a
 * matrix that is nearly singular from one that is. If any was rounded, sums keep only 16.
 */
export class Reals implements Field {
  readonly #exact: boolean;
  readonly #weights: Float64Array;
  // The relative error of what has been set so far.
  #error = ROUNDING * ROUNDING;

  constructor(vectors: Matrix) {
    this.#weights = balancingWeights(vectors);
    this.#exact = vectors.every((vector) => Array.prototype.every.call(vector, isExact));
    if (!this.#exact) this.#error = ROUNDING;
  }

  zeros(length: number): Vector {
    return cells(false, 2 * length);
  }

  set(a: Vector, i: number, value: Integer): void {
    const real = a[i] = realOf(value);
    a[lowOf(a, i)] = typeof value === "bigint" ? Number(value - BigInt(real)) : 0;
    if (!isExact(value)) this.#error = ROUNDING;
  }

  copy(a: Vector, i: number, b: Vector, j: number): void {
    a[i] = b[j], a[lowOf(a, i)] = b[lowOf(b, j)];
  }

  negative(value: number): number {
    return 0 - value;
  }

  invert(a: Vector, i: number): void {
    const guess = this.zeros(1), y = guess[0] = 1 / a[i];
    store(a, i, y, y * (1 - a[i] * y + dotError(1, a, i, guess, 0, 1)));
  }

  multiply(a: Vector, i: number, b: Vector, j: number): void {
    store(a, i, a[i] * b[j], -dotError(0, a, i, b, j, 1));
  }

  subtractDot(
    a: Vector,
    at: number,
    i: number,
    b: Vector,
    j: number,
    length: number,
    decides: boolean,
  ): void {
    const exact = this.#exact;
    const low = a[lowOf(a, at)] + (exact ? dotError(a[at], a, i, b, j, length) : 0);
    let high = a[at], size = Math.abs(high);
    for (let k = 0; k < length; k++) {
      const term = a[i + k] * b[j + k];
      high -= term, size += Math.abs(term);
    }
    if (!(size < Infinity)) refuse("eliminate", "a value has passed the range of doubles");
    const noise = decides ? NOISE * this.#error : exact ? ROUNDING * ROUNDING : ROUNDING;
    store(a, at, high, low);
    if (Math.abs(a[at]) <= noise * size) store(a, at, 0, 0);
  }

  merit(value: number, position: number): number {
    return value && Math.max(Math.abs(value) * this.#weights[position], Number.MIN_VALUE);
  }

  /**
   * Corrects the `amounts` of the span's `members` that make `target`, by expressing what they leave
   * over. That undoes the harm of a poor pivot, which 32 digits would absorb.
   */
  refine(amounts: number[], span: Span, members: Matrix, target: ArrayLike<Integer>): void {
    if (this.#exact) return;
    const rest = Array.from(target, realOf);
    members.forEach((member, k) => {
      for (let j = 0; j < rest.length; j++) rest[j] -= amounts[k] * Number(member[j]);
    });
    span.express(rest)?.forEach((amount, k) => amounts[k] += amount);
  }
}

function realOf(value: Integer): number {
  const real = typeof value === "bigint" ? Number(value) : value;
  if (!Number.isFinite(real)) refuse(`use ${value}`, "it is not a finite number");
  return real + 0;
}

// A number that was rounded to a double has more than 24 bits, but for a chance of 2^-29.
function isExact(value: Integer): boolean {
  return typeof value === "bigint" || Number.isSafeInteger(value) || Math.fround(value) === value;
}

// A factor for each position. With one for each vector too, these bring the entries that are not 0 as
// near to 1 as can be, by their logarithms. So the choice of pivots does not depend on any unit.
function balancingWeights(vectors: Matrix): Float64Array {
  const n = vectors[0]?.length ?? 0, logs = cells(false, vectors.length * n);
  const shifts = cells(false, n), sums = cells(false, n), counts = cells(false, n);
  vectors.forEach((vector, i) => {
    for (let j = 0; j < n; j++) logs[i * n + j] = Math.log(Math.abs(realOf(vector[j])));
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (let at = 0; at < logs.length; at += n) {
      let sum = 0, count = 0;
      for (let j = 0; j < n; j++) {
        if (logs[at + j] > -Infinity) sum += logs[at + j] + shifts[j], count++;
      }
      for (let j = 0; j < n; j++) {
        if (logs[at + j] > -Infinity) sums[j] += sum / count - logs[at + j], counts[j]++;
      }
    }
    for (let j = 0; j < n; j++) shifts[j] = sums[j] / counts[j] || 0, sums[j] = counts[j] = 0;
  }
  for (let j = 0; j < n; j++) shifts[j] = Math.exp(shifts[j]);
  return shifts;
}

function lowOf(a: Vector, i: number): number {
  return i + (a.length >> 1) | 0;
}

// Near the end of the range of doubles `low` may be NaN, and is dropped.
function store(a: Vector, i: number, high: number, low: number): void {
  a[i] = high + (low || 0);
  a[lowOf(a, i)] = low - (a[i] - high) || 0;
}

// What `high`, less the products one by one, loses to rounding and to the second doubles.
function dotError(
  high: number,
  a: Vector,
  i: number,
  b: Vector,
  j: number,
  length: number,
): number {
  const aLow = lowOf(a, i), bLow = lowOf(b, j);
  let error = 0;
  for (let k = 0; k < length; k++) {
    // Knuth's method for the error of the difference, and Dekker's for that of the product: halves of
    // 26 bits multiply exactly.
    const x = a[i + k], y = b[j + k], term = x * y, rest = high - term, taken = high - rest;
    const xWide = x * 134217729, x1 = xWide - (xWide - x), x0 = x - x1;
    const yWide = y * 134217729, y1 = yWide - (yWide - y), y0 = y - y1;
    error += high - (rest + taken) + (taken - term) -
      (x1 * y1 - term + x1 * y0 + x0 * y1 + x0 * y0) - x * b[bLow + k] - a[aLow + k] * y;
    high = rest;
  }
  return error;
}
