import type { Optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { exact } from "../internal/checks.ts";
import type { Order } from "../internal/comparator.ts";
import { int32s } from "../internal/slab.ts";
import { argsort } from "./sort.ts";

/**
 * How many pairs of items are out of `order`, which is as for `sort`: the fewest swaps of neighbours
 * that sort them. Ties do not count. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.equal(inversions([3, 1, 3, 2]), 3);
 * ```
 */
export function inversions<T>(items: Items<T>, ...order: Optional<Order<T> | undefined>): number {
  // A Fenwick tree of the indices so far. Cell i counts those in [i, i + lowest bit of i), from 1.
  const places = argsort(items, ...order), n = places.length, later = int32s(n + 1);
  let count = 0;
  for (let k = 0; k < n; k++) {
    for (let i = places[k] + 1; i <= n; i += i & -i) count += later[i];
    for (let i = places[k] + 1; i > 0; i -= i & -i) later[i]++;
  }
  return exact(count);
}
