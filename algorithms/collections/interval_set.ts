import { refuse } from "../internal/checks.ts";
import { isNumeric, shown } from "../internal/comparator.ts";
import { toBigint } from "../internal/integers.ts";
import { fit, type Numeric, small, type Widened } from "../internal/wide.ts";
import { SortedMap } from "./sorted_map.ts";

/**
 * A set of points, kept as the fewest intervals `[l, r)`: those that overlap or touch are joined.
 * Ends are numbers up to 2^53 - 1 in size, or ±Infinity, or bigints; the first interval decides.
 * Each operation is amortised O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const busy = new IntervalSet([[0, 3], [5, 9]]);
 * assert.equal(busy.add(2, 6), 2);
 * busy.delete(4, 5);
 * assert.deepEqual([...busy], [[0, 4], [5, 9]]);
 * assert.deepEqual([busy.has(4), busy.mex(6)], [false, 9]);
 * ```
 */
export class IntervalSet<T extends Numeric = number> {
  // The start of each interval, by its end.
  readonly #starts = new SortedMap<number, number>();
  #wide: boolean | undefined;

  /** Starts with the points of `intervals`. O(n log n). */
  constructor(intervals: Iterable<ArrayLike<T>> = []) {
    for (const interval of intervals) this.add(interval[0], interval[1]);
  }

  /** The number of intervals. O(1). */
  get size(): number {
    return this.#starts.size;
  }

  /** Adds the points of `[l, r)`, and returns the length that was not there before. */
  add(l: Numeric, r: Numeric): Widened<T> {
    const [from, to] = this.#range(l, r), starts = this.#starts;
    const met = this.#meeting(from, to, true);
    this.#wide = typeof from === "bigint";
    let added = small(this.#wide, 0), at = from;
    if (from === to) return added as Widened<T>;
    for (const [start, end] of met) {
      added = extended(added, at, start);
      at = end;
    }
    added = extended(added, at, to);
    for (const [, end] of met) starts.delete(end);
    starts.set(at > to ? at : to, met.length > 0 && met[0][0] < from ? met[0][0] : from);
    return added as Widened<T>;
  }

  /** Removes the points of `[l, r)`, and returns the length that was there. */
  delete(l: Numeric, r: Numeric): Widened<T> {
    const [from, to] = this.#range(l, r), starts = this.#starts;
    const met = this.#meeting(from, to, false);
    let removed = small(typeof from === "bigint", 0);
    for (const [start, end] of met) {
      removed = extended(removed, start < from ? from : start, end > to ? to : end);
    }
    for (const [start, end] of met) {
      if (start < from) starts.set(from, start);
      if (end > to) starts.set(end, to);
      else starts.delete(end);
    }
    return removed as Widened<T>;
  }

  /** Whether the point `x` is present. */
  has(x: Numeric): boolean {
    if (arguments.length === 2) refuse("use 2 arguments", "for all of [l, r), write mex(l) >= r");
    return this.find(x) !== undefined;
  }

  /** The interval that has the point `x`, if there is one. */
  find(x: Numeric): [Widened<T>, Widened<T>] | undefined {
    const point = toEnd(this.#wide ?? typeof x === "bigint", x), end = this.#starts.higher(point);
    if (end === undefined) return undefined;
    const start = this.#starts.get(end)!;
    return start <= point ? [start as Widened<T>, end as Widened<T>] : undefined;
  }

  /** The least point from `x` on that is absent. So all of `[l, r)` is present if `mex(l) >= r`. */
  mex(x: Numeric): Widened<T> {
    return this.find(x)?.[1] ?? toEnd(this.#wide ?? typeof x === "bigint", x) as Widened<T>;
  }

  /** The parts of the intervals that lie in `[l, r)`, ascending. O(log n) for each. */
  within(l: Numeric, r: Numeric): [Widened<T>, Widened<T>][] {
    const [from, to] = this.#range(l, r);
    return this.#meeting(from, to, false).map(([start, end]) =>
      [start < from ? from : start, end > to ? to : end] as [Widened<T>, Widened<T>]
    );
  }

  /** The intervals as they are now, ascending. The loop may change the set. O(n). */
  [Symbol.iterator](): Iterator<[Widened<T>, Widened<T>]> {
    return Array.from(this.#starts, ([end, start]) => [start, end] as [Widened<T>, Widened<T>])
      .values();
  }

  #range(l: Numeric, r: Numeric): [number, number] {
    const wide = this.#wide ?? (typeof l === "bigint" || typeof r === "bigint");
    const from = toEnd(wide, l), to = toEnd(wide, r);
    if (from > to) refuse(`use range [${l}, ${r})`, "it needs l <= r");
    return [from, to];
  }

  // The intervals that share a point with `[from, to)`, and with `touching` those next to it.
  #meeting(from: number, to: number, touching: boolean): [number, number][] {
    const starts = this.#starts, met: [number, number][] = [];
    if (from === to) return met;
    let end = touching ? starts.ceiling(from) : starts.higher(from);
    for (; end !== undefined; end = starts.higher(end)) {
      const start = starts.get(end)!;
      if (touching ? start > to : start >= to) break;
      met.push([start, end]);
    }
    return met;
  }
}

// `total`, plus the length of `[from, to)` if it has any.
function extended(total: number, from: number, to: number): number {
  if (from >= to) return total;
  const sum = total + (to - from);
  return typeof sum === "bigint" || sum === Infinity ? sum : fit(sum);
}

function toEnd(wide: boolean, x: Numeric): number {
  if (!isNumeric(x)) refuse(`use the point ${shown(x)}`, "it is not a number or a bigint");
  if (wide) return toBigint(x) as unknown as number;
  if (typeof x === "bigint") {
    refuse(`use ${x}n among numbers`, "give the first interval as bigints");
  }
  return Math.abs(x) === Infinity ? x : fit(x);
}
