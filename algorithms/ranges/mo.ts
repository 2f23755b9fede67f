import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkRange, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { slabOrder } from "../sequences/sort.ts";

/** Ranges `[l, r)`, each as a pair. */
export type RangeList = Items<ArrayLike<number>>;

/** What Mo's algorithm keeps up to date. `atLeft` tells at which end of the window `i` is. */
export interface MoWindow<Answer> {
  add(i: number, atLeft: boolean): void;
  remove(i: number, atLeft: boolean): void;
  /** The answer for the window, which is now the range with the index `query`. */
  answer(query: number): Answer;
}

/**
 * Mo's algorithm: moves one window, empty at first, over all the ranges, and returns their answers
 * in the order given. For q ranges within `[0, n)` it adds and removes O(n √q) times.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const colors = [0, 1, 0, 2], counts = [0, 0, 0];
 * let distinct = 0;
 * const answers = mo([[0, 3], [1, 4]], {
 *   add: (i) => distinct += +(counts[colors[i]]++ === 0),
 *   remove: (i) => distinct -= +(--counts[colors[i]] === 0),
 *   answer: () => distinct,
 * });
 * assert.deepEqual(answers, [2, 3]);
 * ```
 */
export function mo<Answer>(ranges: RangeList, window: MoWindow<Answer>): Answer[] {
  const { order, lefts, rights } = moOrder(ranges, 2 ** 31 - 1);
  const answers = new Array<Answer>(order.length);
  for (let k = 0, l = 0, r = 0; k < order.length; k++) {
    const query = order[k], left = lefts[query], right = rights[query];
    if (k === 0) l = r = left;
    while (l > left) window.add(--l, true);
    while (r < right) window.add(r++, false);
    while (l < left) window.remove(l++, true);
    while (r > right) window.remove(--r, false);
    answers[query] = window.answer(query);
  }
  return answers;
}

/** The ends of `ranges`, which must lie within `size`, and an order that moves them little. */
export function moOrder(
  ranges: RangeList,
  size: number,
): { order: Int32Array; lefts: Int32Array; rights: Int32Array } {
  const list = arrayLike(ranges), count = list.length, keys = cells(false, count);
  const lefts = int32s(count), rights = int32s(count);
  let end = 1;
  for (let i = 0; i < count; i++) {
    if (list[i]?.length !== 2) refuse(`use range ${i}`, "it is not a pair [l, r]");
    checkRange(list[i][0], list[i][1], size);
    lefts[i] = list[i][0];
    end = Math.max(end, rights[i] = list[i][1]);
  }
  // The right end goes up in one block of left ends, and down in the next.
  const width = Math.ceil(1.2 * end / Math.sqrt(count));
  for (let i = 0; i < count; i++) {
    const block = Math.floor(lefts[i] / width);
    keys[i] = block * (end + 1) + (block & 1 ? end - rights[i] : rights[i]);
  }
  return { order: slabOrder(keys), lefts, rights };
}
