import { type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { comparatorOf, compared, type Order } from "../internal/comparator.ts";
import { int32s } from "../internal/slab.ts";

/** A binary tree over the indices of a sequence. -1 stands for no index. */
export interface CartesianTree {
  readonly root: number;
  readonly parents: Int32Array;
  readonly left: Int32Array;
  readonly right: Int32Array;
}

/**
 * The tree whose root is the first least item, with the trees of the items before and after it as
 * its children. It takes an order, as `sort` does. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const { root, parents } = cartesianTree([3, 1, 4, 2]);
 * assert.deepEqual([root, ...parents], [1, 1, -1, 3, 1]);
 * assert.equal(cartesianTree([3, 1, 4, 2], { descending: true }).root, 2);
 * ```
 */
export function cartesianTree<T>(
  items: Items<T>,
  ...order: Optional<Order<T> | undefined>
): CartesianTree {
  const compare = comparatorOf(optional(items, order)), values = arrayLike(items);
  const n = values.length, parents = int32s(n), left = int32s(n), right = int32s(n).fill(-1);
  let root = -1;
  for (let i = 0; i < n; i++) {
    // The way up from the last item is the right edge of the tree so far.
    let above = i - 1, below = -1;
    for (
      ;
      above !== -1 && compared(compare, values[i], values[above]) < 0;
      above = parents[above]
    ) {
      below = above;
    }
    parents[i] = above;
    left[i] = below;
    if (below !== -1) parents[below] = i;
    if (above !== -1) right[above] = i;
    else root = i;
  }
  return { root, parents, left, right };
}
