// The lines of a lower envelope, compared exactly: in doubles where those leave no doubt, and else in
// bigints. An upper envelope is the lower one of the negated lines.

import { checkOptions } from "../internal/arguments.ts";
import { exact, refuse } from "../internal/checks.ts";
import { checkInteger, toBigint } from "../internal/integers.ts";
import { type Numeric, toTerm } from "../internal/wide.ts";

/** With `max` the greatest value is sought, not the least. With `zero: 0n` values are bigints. */
export interface EnvelopeOptions<T> {
  max?: boolean;
  zero?: T;
}

const MAX = Number.MAX_SAFE_INTEGER;
// More than the relative error of a few steps in doubles.
const DOUBT = 1e-15;

/** Lines `slope * x + intercept`, numbered from 0. */
export class Lines {
  readonly #sign: number = 0;
  // Each line's slope and intercept as doubles, times the sign; and if wide, also as they were given.
  readonly #near: number[] = [];
  readonly #given: Numeric[] | undefined;

  constructor(options: EnvelopeOptions<Numeric>) {
    checkOptions(options, "max", "zero");
    this.#sign = options.max ? -1 : 1;
    if (typeof options.zero === "bigint") this.#given = [];
  }

  /** Stores a line, and returns its number; or -1 if it is infinitely bad, as a DP's dead ends are. */
  add(slope: Numeric, intercept: Numeric): number {
    if (intercept === this.#sign * Infinity) return -1;
    const a = this.#admit(slope), b = this.#admit(intercept);
    this.#given?.push(slope, intercept);
    return this.#near.push(this.#sign * a, this.#sign * b) - 2 >> 1;
  }

  /** Whether line `i` is strictly better than line `j` at `x`. */
  beats(i: number, j: number, x: number): boolean {
    const near = this.#near, p = near[2 * i] * x, b = near[2 * i + 1];
    const q = near[2 * j] * x, d = near[2 * j + 1], gap = p + b - (q + d);
    const scale = Math.abs(p) + Math.abs(b) + Math.abs(q) + Math.abs(d);
    return Math.abs(gap) > scale * DOUBT || scale <= MAX || !this.#isWhole(x, i, j)
      ? gap < 0
      : this.#exactAt(i, x) < this.#exactAt(j, x);
  }

  /** Positive if line `i` comes before `j` on an envelope, negative if after, and 0 if parallel. */
  compareSlopes(i: number, j: number): number {
    const gap = this.#near[2 * i] - this.#near[2 * j];
    return gap !== 0 || !this.#given ? gap : Number(this.#exact(2 * i) - this.#exact(2 * j));
  }

  /** Whether line `j`, whose slope lies between those of `i` and `k`, is nowhere better than both. */
  isHidden(i: number, j: number, k: number): boolean {
    const near = this.#near, a = near[2 * i], c = near[2 * j], e = near[2 * k];
    const b = near[2 * i + 1], d = near[2 * j + 1], f = near[2 * k + 1];
    const gap = (d - b) * (c - e) - (f - d) * (a - c);
    const scale = (Math.abs(b) + Math.abs(d) + Math.abs(f)) *
      (Math.abs(a) + Math.abs(c) + Math.abs(e));
    if (Math.abs(gap) > 2 * scale * DOUBT || 2 * scale <= MAX || !this.#isWhole(0, i, j, k)) {
      return gap >= 0;
    }
    const between = (from: number, to: number) => this.#exact(to) - this.#exact(from);
    return between(2 * i + 1, 2 * j + 1) * between(2 * k, 2 * j) >=
      between(2 * j + 1, 2 * k + 1) * between(2 * j, 2 * i);
  }

  /** The value of line `i` at `x`. The line -1 is none, and so is infinitely bad. */
  at(i: number, x: number): number {
    const sign = this.#sign, given = this.#given;
    if (i < 0) return sign * Infinity;
    if (given) return BigInt(given[2 * i]) * toBigint(x) + BigInt(given[2 * i + 1]) as never;
    const product = this.#near[2 * i] * x;
    const value = Math.abs(product) <= MAX || !this.#isWhole(x, i)
      ? product + this.#near[2 * i + 1]
      : Number(this.#exactAt(i, x));
    return exact(sign * value + 0);
  }

  #admit(value: Numeric): number {
    if (!this.#given) return typeof value === "bigint" ? needsZero(value) : toTerm(false, value);
    if (typeof value !== "bigint") checkInteger(value);
    const near = Number(value);
    if (Math.abs(near) > 1e150) refuse(`use ${value}`, "the limit is 10^150");
    return near;
  }

  #isWhole(x: number, ...lines: number[]): boolean {
    const near = this.#near;
    return Number.isInteger(x) &&
      lines.every((i) => Number.isInteger(near[2 * i]) && Number.isInteger(near[2 * i + 1]));
  }

  #exact(place: number): bigint {
    const given = this.#given;
    return given ? BigInt(this.#sign) * BigInt(given[place]) : BigInt(this.#near[place]);
  }

  #exactAt(i: number, x: number): bigint {
    return this.#exact(2 * i) * BigInt(x) + this.#exact(2 * i + 1);
  }
}

function needsZero(value: bigint): never {
  refuse(`use the bigint ${value} among numbers`, "give the constructor { zero: 0n }");
}
