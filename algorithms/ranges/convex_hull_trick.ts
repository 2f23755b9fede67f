import { checkArity } from "../internal/arguments.ts";
import { checkTerm, refuse } from "../internal/checks.ts";
import { narrowed } from "../internal/integers.ts";
import type { Numeric, OrInfinite } from "../internal/wide.ts";
import { Deque } from "../collections/deque.ts";
import { type EnvelopeOptions, Lines } from "./lines.ts";

/**
 * The least value at any point, or the greatest, of lines that come by rising or falling slope. It is
 * exact as a `LiChaoTree` is, needs no bounds, and also takes points that are not integers.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const lines = new ConvexHullTrick({ max: true, zero: 0n });
 * lines.add(1, 10n ** 18n);
 * lines.add(10 ** 10, 1);
 * assert.equal(lines.at(5), 10n ** 18n + 5n);
 * assert.equal(lines.at(1e9), 10n ** 19n + 1n);
 * ```
 */
export class ConvexHullTrick<T extends Numeric = number> {
  readonly #lines: Lines;
  // The lines that are best somewhere, from left to right.
  readonly #hull = new Deque();

  /** Starts with no line. O(1). */
  constructor(options: EnvelopeOptions<T> = {}) {
    this.#lines = new Lines(options);
  }

  /** Adds `slope * x + intercept`. The slope must be a greatest or a least so far. Amortised O(1). */
  add(slope: Numeric, intercept: Numeric): void {
    checkArity(arguments.length, 2);
    const lines = this.#lines, hull = this.#hull, line = lines.add(slope, intercept);
    if (line < 0) return;
    if (hull.size === 0) return hull.pushBack(line);
    const last = lines.compareSlopes(hull.back(), line) >= 0,
      end = last ? hull.back() : hull.front();
    const order = lines.compareSlopes(line, end);
    if (!last && order < 0) {
      refuse(`add the slope ${slope}`, "it lies between earlier ones; use a LiChaoTree");
    }
    if (order === 0) {
      if (!lines.beats(line, end, 0)) return;
      if (last) hull.popBack();
      else hull.popFront();
    }
    if (last) {
      while (hull.size > 1 && lines.isHidden(hull.get(hull.size - 2), hull.back(), line)) {
        hull.popBack();
      }
      hull.pushBack(line);
    } else {
      while (hull.size > 1 && lines.isHidden(line, hull.front(), hull.get(1))) hull.popFront();
      hull.pushFront(line);
    }
  }

  /** The best value at `x`, or Infinity (-Infinity with `max`) if there is no line. O(log n). */
  at(x: Numeric): OrInfinite<T> {
    const lines = this.#lines, hull = this.#hull, at = checkTerm(narrowed(x));
    let lo = 0;
    for (let hi = hull.size - 1; lo < hi;) {
      const mid = lo + hi >> 1;
      if (lines.beats(hull.get(mid + 1), hull.get(mid), at)) lo = mid + 1;
      else hi = mid;
    }
    return lines.at(hull.size === 0 ? -1 : hull.get(lo), at);
  }
}
