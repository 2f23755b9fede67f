import { arrayLike, type Items } from "../internal/arrays.ts";
import { cells, int32s } from "../internal/slab.ts";
import { slabOrder } from "../sequences/sort.ts";
import { moOrder, type RangeList } from "./mo.ts";

/**
 * For each range, the number of pairs in it whose earlier value is the greater. The values are
 * whatever `sort` takes. O(n √q + n √n), with no logarithm.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(rangeInversions([4, 1, 4, 0], [[0, 4], [1, 3]]), [4, 0]);
 * ```
 */
export function rangeInversions<T>(values: Items<T>, ranges: RangeList): number[] {
  const sorted = slabOrder(arrayLike(values)), n = sorted.length, ranks = int32s(n);
  for (let i = 0; i < n; i++) ranks[sorted[i]] = i;
  const { order, lefts, rights } = moOrder(ranges, n), count = order.length;

  // Let less(p, i) count the ranks before position p that are below that at i. In Mo's order, each
  // move of one end changes the answer by a sum of less(i, i), and a sum of less(p, i) where p is the
  // other end. So moves wait in a list at their p, and one sweep over p serves them all.
  const heads = int32s(n + 1).fill(-1), next = int32s(2 * count);
  const froms = int32s(2 * count), tos = int32s(2 * count), changes = cells(false, count);
  const wait = (move: number, p: number, from: number, to: number) => {
    next[move] = heads[p];
    heads[p] = move;
    froms[move] = from;
    tos[move] = to;
  };
  for (let k = 0, l = 0, r = 0; k < count; k++) {
    const left = lefts[order[k]], right = rights[order[k]], leftFirst = left < l;
    wait(2 * k, leftFirst ? r : right, left, l);
    wait(2 * k + 1, leftFirst ? left : l, r, right);
    changes[k] = (leftFirst ? left : l) * (r - right);
    l = left;
    r = right;
  }

  // less(p, i) is `coarse` at the block of its rank, plus `fine` at the rank.
  const shift = 32 - Math.clz32(n) >> 1, coarse = int32s((n >> shift) + 1), fine = int32s(n);
  const lesser = cells(false, n + 1);
  for (let p = 0; p <= n; p++) {
    for (let move = heads[p]; move >= 0; move = next[move]) {
      const from = froms[move], to = tos[move], end = Math.max(from, to);
      let sum = 0;
      for (let i = Math.min(from, to); i < end; i++) {
        sum += coarse[ranks[i] >> shift] + fine[ranks[i]];
      }
      changes[move >> 1] += from < to ? sum : -sum;
    }
    if (p === n) break;
    const rank = ranks[p], block = rank >> shift, end = Math.min(block + 1 << shift, n);
    lesser[p + 1] = lesser[p] + coarse[block] + fine[rank];
    for (let i = block + 1; i < coarse.length; i++) coarse[i]++;
    for (let i = rank + 1; i < end; i++) fine[i]++;
  }

  const answers = new Array<number>(count);
  for (let k = 0, total = 0; k < count; k++) {
    const l = lefts[order[k]], r = rights[order[k]];
    total += changes[k];
    answers[order[k]] = total + lesser[l] + r * (r - 1) / 2 - lesser[r];
  }
  return answers;
}
