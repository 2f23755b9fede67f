import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { compress, slabCompress } from "../sequences/compress.ts";
import { mo, type RangeList } from "./mo.ts";

/**
 * For each range, none empty, a value that occurs most often in it, and how often. The values are
 * whatever `sort` takes. O(n √q), after sorting.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(rangeModes("abbaa", [[0, 3], [0, 5]]), [["b", 2], ["a", 3]]);
 * ```
 */
export function rangeModes<T>(values: Items<T>, ranges: RangeList): [value: T, count: number][] {
  const all = arrayLike(values as Items<number>);
  const { distinct, ranks } = typeof all[0] === "number" ? slabCompress(all) : compress(all);
  const kinds = distinct.length;
  // The window's values by falling count. Those with a count above c are the first `above[c]`.
  const sorted = int32s(kinds), places = int32s(kinds), counts = int32s(kinds);
  const above = int32s(ranks.length + 1);
  for (let i = 0; i < kinds; i++) sorted[i] = places[i] = i;
  const moveTo = (rank: number, place: number) => {
    const other = sorted[place];
    sorted[places[other] = places[rank]] = other;
    sorted[places[rank] = place] = rank;
  };
  return mo(ranges, {
    add(i) {
      checkIndex(i, ranks.length);
      moveTo(ranks[i], above[counts[ranks[i]]++]++);
    },
    remove: (i) => moveTo(ranks[i], --above[--counts[ranks[i]]]),
    answer(query) {
      if (above[0] === 0) refuse(`find the mode of range ${query}`, "it is empty");
      return [distinct[sorted[0]] as T, counts[sorted[0]]];
    },
  });
}
