import { type Optional, optional } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { comparatorOf, compared, type Order } from "../internal/comparator.ts";
import { int32s } from "../internal/slab.ts";

/** A binary tree over the indices of a sequence. -1 stands for no index. */
export class CartesianTree {
  readonly root: number;
  readonly parents: Int32Array;
  // A typed array takes 100 bytes however short it is, so these are made when they are first read.
  #left: Int32Array | undefined;
  #right: Int32Array | undefined;

  /** `links` holds the parents, then the left children, and then the right ones. */
  constructor(root: number, links: Int32Array) {
    this.root = root;
    this.parents = links.subarray(0, links.length / 3);
  }

  /** The left child of each index. */
  get left(): Int32Array {
    return this.#left ??= following(this.parents);
  }

  /** The right child of each index. */
  get right(): Int32Array {
    return this.#right ??= following(this.left);
  }
}

function following({ buffer, byteOffset, byteLength, length }: Int32Array): Int32Array {
  return new Int32Array(buffer, byteOffset + byteLength, length);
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
  const n = values.length, links = int32s(3 * n), left = n, right = 2 * n;
  let root = -1;
  for (let i = 0; i < n; i++) {
    // The way up from the last item is the right edge of the tree so far.
    let above = i - 1, below = -1;
    while (above !== -1 && compared(compare, values[i], values[above]) < 0) {
      above = links[below = above];
    }
    links[i] = above;
    links[left + i] = below;
    links[right + i] = -1;
    if (below !== -1) links[below] = i;
    if (above !== -1) links[right + above] = i;
    else root = i;
  }
  return new CartesianTree(root, links);
}
