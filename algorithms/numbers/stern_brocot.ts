// The Stern-Brocot tree holds each positive fraction once. A node is the mediant of the two bounds
// of its subtree, which for the root, 1/1, are 0/1 and 1/0.

import { arrayLike, type Items } from "../internal/arrays.ts";
import { refuse } from "../internal/checks.ts";
import { checkAlike, type Integer, like } from "../internal/integers.ts";
import { quotientOf } from "./division.ts";

/** A fraction as a pair, so that `[1, 0]` can stand for infinity. */
export type Ratio<T> = [numerator: T, denominator: T];

/** Two fractions in lowest terms. */
export interface RatioBounds<T> {
  low: Ratio<T>;
  high: Ratio<T>;
}

/** A node of the Stern-Brocot tree. Its subtree is all that lies strictly between the bounds. */
export interface SternBrocotNode<T> extends RatioBounds<T> {
  fraction: Ratio<T>;
}

/**
 * The way from 1/1 down to a positive fraction, as the lengths of its runs: right, left, right and so
 * on. Only the first may be 0. O(log).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(sternBrocotPath([3, 7]), [0, 2, 2]);
 * assert.deepEqual(sternBrocotNode([0, 2, 2]), { fraction: [3, 7], low: [2, 5], high: [1, 2] });
 * assert.deepEqual(sternBrocotAncestor([3, 7], 2), [1, 3]);
 * assert.deepEqual(sternBrocotLca([3, 7], [2, 3]), [1, 2]);
 * ```
 */
export function sternBrocotPath(fraction: readonly number[]): number[];
export function sternBrocotPath(fraction: readonly bigint[]): bigint[];
export function sternBrocotPath(fraction: readonly Integer[]): Integer[] {
  checkFraction(fraction);
  let a = fraction[0] as number, b = fraction[1] as number;
  const runs = [];
  while (b) {
    const run = quotientOf(a, b), rest = a - run * b;
    runs.push(run);
    a = b, b = rest;
  }
  runs[runs.length - 1]--;
  return runs;
}

/** The node that runs lead to: right, left, right and so on. It throws past 2^53 - 1. O(runs). */
export function sternBrocotNode(path: Items<number>): SternBrocotNode<number>;
export function sternBrocotNode(path: Items<bigint>): SternBrocotNode<bigint>;
export function sternBrocotNode(path: Items<Integer>): SternBrocotNode<Integer> {
  const runs = arrayLike(path) as ArrayLike<number>, { low, high } = rootBounds(runs[0]);
  for (let i = 0; i < runs.length; i++) {
    checkAlike(runs[0], runs[i]);
    if (runs[i] < 0) refuse(`take ${runs[i]} steps`, "it is negative");
    if (i & 1) advance(high, low, runs[i]);
    else advance(low, high, runs[i]);
  }
  const fraction: Ratio<number> = [like(low[0], low[0] + high[0]), like(low[0], low[1] + high[1])];
  return { fraction, low, high };
}

/** The node at `depth` on the way to `fraction`, or `undefined` past it. The root's is 0. O(log). */
export function sternBrocotAncestor(
  fraction: readonly number[],
  depth: number,
): Ratio<number> | undefined;
export function sternBrocotAncestor(
  fraction: readonly bigint[],
  depth: bigint,
): Ratio<bigint> | undefined;
export function sternBrocotAncestor(
  fraction: readonly Integer[],
  depth: Integer,
): Ratio<Integer> | undefined {
  const runs = sternBrocotPath(fraction as number[]);
  checkAlike(runs[0], depth);
  let left = depth as number;
  for (let i = 0; i < runs.length; left -= runs[i++]) {
    if (left <= runs[i]) return cutAt(runs, i, left);
  }
}

/** The lowest common ancestor: the simplest fraction from `a` to `b`, both included. O(log). */
export function sternBrocotLca(a: readonly number[], b: readonly number[]): Ratio<number>;
export function sternBrocotLca(a: readonly bigint[], b: readonly bigint[]): Ratio<bigint>;
export function sternBrocotLca(a: readonly Integer[], b: readonly Integer[]): Ratio<Integer> {
  const runs = sternBrocotPath(a as number[]), others = sternBrocotPath(b as number[]);
  checkAlike(runs[0], others[0]);
  let i = 0;
  while (runs[i] === others[i] && i + 1 < runs.length && i + 1 < others.length) i++;
  return cutAt(runs, i, runs[i] < others[i] ? runs[i] : others[i]);
}

/**
 * Among the fractions with both terms up to `limit`, the greatest that is at most the positive
 * `fraction`, and the least that is at least it; or 0/1 and 1/0. O(log).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(nearestFractions([314159, 100000], 25), { low: [25, 8], high: [22, 7] });
 * assert.deepEqual(searchFractions(10, (a, b) => a * a < 2 * b * b), { low: [7, 5], high: [10, 7] });
 * ```
 */
export function nearestFractions(fraction: readonly number[], limit: number): RatioBounds<number>;
export function nearestFractions(fraction: readonly bigint[], limit: bigint): RatioBounds<bigint>;
export function nearestFractions(
  fraction: readonly Integer[],
  limit: Integer,
): RatioBounds<Integer> {
  checkFraction(fraction);
  checkLimit(limit, fraction[0]);
  const bounds = rootBounds(limit);
  let moving = bounds.low, fixed = bounds.high;
  // Euclid's quotients are the runs of the path, and one more step onto the fraction itself.
  for (let a = fraction[0] as number, b = fraction[1] as number; b;) {
    const run = quotientOf(a, b), rest = a - run * b, moved = moving;
    if (moving[0] + run * fixed[0] > limit || moving[1] + run * fixed[1] > limit) {
      advance(moving, fixed, stepsWithin(moving, fixed, limit as number));
      return bounds;
    }
    advance(moving, fixed, run);
    moving = fixed, fixed = moved, a = b, b = rest;
  }
  return { low: fixed, high: [...fixed] };
}

/**
 * Binary search over the positive fractions with both terms up to `limit`: the greatest for which
 * `isLow` holds, or 0/1, and the least for which it fails, or 1/0. O(log limit) calls.
 */
export function searchFractions(
  limit: number,
  isLow: (numerator: number, denominator: number) => boolean,
): RatioBounds<number>;
export function searchFractions(
  limit: bigint,
  isLow: (numerator: bigint, denominator: bigint) => boolean,
): RatioBounds<bigint>;
export function searchFractions(
  limit: Integer,
  isLow: (numerator: never, denominator: never) => boolean,
): RatioBounds<Integer> {
  checkLimit(limit, limit);
  const { low, high } = rootBounds(limit), one = like(limit, 1), two = one + one;
  const test = isLow as (numerator: number, denominator: number) => boolean;
  for (let side = true; stepsWithin(low, high, limit as number); side = !side) {
    const moving: Ratio<number> = side ? low : high, fixed: Ratio<number> = side ? high : low;
    // The stride doubles until it first goes too far, and halves from then on.
    for (let stride = one, growing = true; stride;) {
      if (
        stride <= stepsWithin(moving, fixed, limit as number) &&
        !test(moving[0] + stride * fixed[0], moving[1] + stride * fixed[1]) !== side
      ) advance(moving, fixed, stride);
      else growing = false;
      stride = growing ? stride * two : quotientOf(stride, two);
    }
  }
  return { low, high };
}

function checkFraction(fraction: readonly Integer[]): void {
  if (fraction.length !== 2) refuse(`use ${fraction}`, "give [numerator, denominator]");
  const a = fraction[0], b = fraction[1];
  checkAlike(a, b);
  if (a < 1 || b < 1) refuse(`find ${a}/${b} in the tree`, "both terms must be positive");
}

function checkLimit(limit: Integer, model: Integer): void {
  checkAlike(model, limit);
  if (limit < 1) refuse(`use the limit ${limit}`, "it is not positive");
}

function rootBounds(model: Integer): RatioBounds<number> {
  const zero = like(model, 0), one = like(model, 1);
  return { low: [zero, one], high: [one, zero] };
}

function advance(moving: Ratio<number>, fixed: Ratio<number>, steps: number): void {
  moving[0] += steps * fixed[0], moving[1] += steps * fixed[1];
}

// How far `moving` can advance before a term passes the limit.
function stepsWithin(moving: Ratio<number>, fixed: Ratio<number>, limit: number): number {
  const top = fixed[0] ? quotientOf(limit - moving[0], fixed[0]) : limit;
  const bottom = fixed[1] ? quotientOf(limit - moving[1], fixed[1]) : limit;
  return top < bottom ? top : bottom;
}

// The fraction that is `steps` into run `i`.
function cutAt(runs: number[], i: number, steps: number): Ratio<number> {
  runs[i] = steps, runs.length = i + 1;
  return sternBrocotNode(runs).fraction;
}
