import { int32s } from "../internal/slab.ts";
import { sort } from "../sequences/sort.ts";
import { Letters } from "./letters.ts";
import type { Symbols } from "./symbols.ts";
import { fillZ } from "./z_algorithm.ts";

/**
 * The runs of a text, sorted: each range `[l, r)` that holds its least period at least twice, and
 * cannot grow and keep it. There are fewer than n. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(periodicRuns("aababa"), [[1, 0, 2], [2, 1, 6]]);
 * ```
 */
export function periodicRuns(text: Symbols): [period: number, l: number, r: number][] {
  const letters = new Letters().ofText(text), n = letters.length;
  const runs: [number, number, number][] = [], lastEnds = int32s(n);
  const joined = int32s(2 * n), ahead = int32s(2 * n + 1), behind = int32s(2 * n + 1);

  // Finds the runs within [l, r) that cross the middle. Each has a whole period next to it.
  function search(l: number, r: number): void {
    if (r - l < 2) return;
    const middle = l + r >>> 1, left = middle - l, right = r - middle;
    search(l, middle);
    search(middle, r);
    for (let i = 0; i < right; i++) joined[i] = letters[middle + i];
    for (let i = 0; i < r - l; i++) joined[right + i] = letters[l + i];
    fillZ(joined, right + r - l, ahead);
    for (let i = 0; i < left; i++) joined[i] = letters[middle - 1 - i];
    for (let i = 0; i < r - l; i++) joined[left + i] = letters[r - 1 - i];
    fillZ(joined, left + r - l, behind);
    ahead[right + r - l] = behind[left + r - l] = 0;
    for (let period = 1; period <= right; period++) {
      for (
        let other = middle + period;
        other >= l && other >= middle - period;
        other -= 2 * period
      ) {
        const start = Math.min(middle, other) - Math.min(behind[left + r - other], left);
        const end = Math.max(middle, other) + Math.min(ahead[right + other - l], right);
        if (end - start >= 2 * period && start < middle && middle < end) report(period, start, end);
      }
    }
  }

  // A run comes up under each multiple of its period, before any other with the same start does.
  function report(period: number, l: number, r: number): void {
    if (lastEnds[l] === r || l > 0 && letters[l - 1] === letters[l - 1 + period]) return;
    if (r < n && letters[r] === letters[r - period]) return;
    runs.push([period, l, lastEnds[l] = r]);
  }

  search(0, n);
  return sort(runs);
}
