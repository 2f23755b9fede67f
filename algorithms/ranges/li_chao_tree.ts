import { checkArity } from "../internal/arguments.ts";
import { exact, refuse } from "../internal/checks.ts";
import { checkInteger, type Integer, narrowed } from "../internal/integers.ts";
import { int32s, lengthened } from "../internal/slab.ts";
import type { Numeric, OrInfinite } from "../internal/wide.ts";
import { type EnvelopeOptions, Lines } from "./lines.ts";

// A node is three cells: its line plus one, or 0 for none, and where its two children start, or 0.
const LEFT = 1, RIGHT = 2, ROOT = 0;

/**
 * The least value at a point, or the greatest, of lines and segments that come in any order. Points
 * are the integers in `[lo, hi)`. On integers it is exact: a value past 2^53 - 1 throws, unless
 * `{ zero: 0n }` makes values bigints, which may pass 64 bits. A line whose intercept is Infinity
 * (-Infinity with `max`) is left out.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const lines = new LiChaoTree(-1e9, 1e9);
 * lines.add(2, 0);
 * lines.addSegment(0, 10, -1, 6);
 * assert.deepEqual([lines.at(1), lines.at(9), lines.at(10)], [2, -3, 20]);
 * ```
 */
export class LiChaoTree<T extends Numeric = number> {
  readonly #lines: Lines;
  readonly #lo: number;
  readonly #hi: number;
  #cells = int32s(24);
  #used = 3;

  /** Starts with no line. O(1). */
  constructor(lo: Integer, hi: Integer, options: EnvelopeOptions<T> = {}) {
    this.#lo = point(lo);
    this.#hi = point(hi);
    if (exact(this.#hi - this.#lo) < 0) refuse(`use range [${lo}, ${hi})`, "it needs lo <= hi");
    this.#lines = new Lines(options);
  }

  /** Adds the line `slope * x + intercept`. O(log(hi - lo)). */
  add(slope: Numeric, intercept: Numeric): void {
    checkArity(arguments.length, 2);
    const line = this.#lines.add(slope, intercept);
    if (line >= 0) this.#sink(ROOT, this.#lo, this.#hi, line);
  }

  /** Adds a line that counts only for `x` in `[l, r)`. O(log²(hi - lo)). */
  addSegment(l: Integer, r: Integer, slope: Numeric, intercept: Numeric): void {
    checkArity(arguments.length, 4);
    if (point(l) > point(r)) refuse(`use range [${l}, ${r})`, "it needs l <= r");
    const from = Math.max(point(l), this.#lo), to = Math.min(point(r), this.#hi);
    const line = this.#lines.add(slope, intercept);
    if (line >= 0 && from < to) this.#spread(ROOT, this.#lo, this.#hi, from, to, line);
  }

  /** The best value at `x`, or Infinity (-Infinity with `max`) if no line is there. O(log(hi - lo)). */
  at(x: Integer): OrInfinite<T> {
    const cells = this.#cells, lines = this.#lines, at = point(x);
    let lo = this.#lo, hi = this.#hi, node = ROOT, best = -1;
    if (at < lo || at >= hi) refuse(`use the point ${x}`, `it is not in [${lo}, ${hi})`);
    do {
      const line = cells[node] - 1, mid = middle(lo, hi);
      if (line >= 0 && (best < 0 || lines.beats(line, best, at))) best = line;
      node = cells[node + (at < mid ? LEFT : RIGHT)];
      if (at < mid) hi = mid;
      else lo = mid;
    } while (node !== ROOT);
    return lines.at(best, at);
  }

  #child(link: number): number {
    if (this.#cells[link] === 0) {
      if (this.#used === this.#cells.length) this.#cells = lengthened(this.#cells, 2 * this.#used);
      this.#cells[link] = this.#used;
      this.#used += 3;
    }
    return this.#cells[link];
  }

  // `[l, r)` is within the node's `[lo, hi)`. What the node's own line hides goes no further.
  #spread(node: number, lo: number, hi: number, l: number, r: number, line: number): void {
    if (l === lo && r === hi) return this.#sink(node, lo, hi, line);
    const lines = this.#lines, held = this.#cells[node] - 1, mid = middle(lo, hi);
    if (held >= 0 && !lines.beats(line, held, l) && !lines.beats(line, held, r - 1)) return;
    if (l < mid) this.#spread(this.#child(node + LEFT), lo, mid, l, Math.min(r, mid), line);
    if (mid < r) this.#spread(this.#child(node + RIGHT), mid, hi, Math.max(l, mid), r, line);
  }

  // A node keeps the line that is better in its middle. The other can be better on one side only.
  #sink(node: number, lo: number, hi: number, line: number): void {
    const lines = this.#lines;
    for (let held; (held = this.#cells[node] - 1) >= 0;) {
      const mid = middle(lo, hi);
      if (lines.beats(line, held, mid)) {
        this.#cells[node] = line + 1;
        line = held;
        held = this.#cells[node] - 1;
      }
      const left = lines.compareSlopes(line, held) > 0;
      if (!lines.beats(line, held, left ? lo : hi - 1)) return;
      node = this.#child(node + (left ? LEFT : RIGHT));
      if (left) hi = mid;
      else lo = mid;
    }
    this.#cells[node] = line + 1;
  }
}

function middle(lo: number, hi: number): number {
  return lo + Math.floor((hi - lo) / 2);
}

function point(x: Integer): number {
  checkInteger(x = narrowed(x));
  return x;
}
