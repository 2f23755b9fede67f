import { invert, preorderPositions } from "./preorder.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

/** A depth-first walk round a tree. */
export interface EulerTour {
  /** The vertices, in the order of their first visits. */
  readonly order: Int32Array;
  /** The subtree of `v` is the range `[enter[v], exit[v])` of `order`. */
  readonly enter: Int32Array;
  readonly exit: Int32Array;
  /** The 2n - 1 vertices that the walk passes, from the root and back to it. */
  readonly walk: Int32Array;
}

/**
 * Walks round a tree, taking children in increasing order, so that each subtree is a range. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const { order, enter, exit, walk } = eulerTour(RootedTree.fromParents(4, [-1, 0, 0, 1]));
 * assert.deepEqual([...order.subarray(enter[1], exit[1])], [1, 3]);
 * assert.deepEqual([...walk], [0, 1, 3, 1, 0, 2, 0]);
 * ```
 */
export function eulerTour(tree: RootedTree<unknown>): EulerTour {
  const shape = shapeOf(tree), { size, root, parents, depths, subtreeSizes } = shape;
  const enter = preorderPositions(shape, new Int32Array(size)), exit = new Int32Array(size);
  const walk = new Int32Array(2 * size - 1);
  for (let v = 0; v < size; v++) {
    exit[v] = enter[v] + subtreeSizes[v];
    // Each earlier vertex took a step down and, unless it is an ancestor, a step back up.
    walk[2 * enter[v] - depths[v]] = v;
    if (v !== root) walk[2 * exit[v] - depths[v] - 1] = parents[v];
  }
  return { order: invert(enter, new Int32Array(size)), enter, exit, walk };
}
