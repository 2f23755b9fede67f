import { cells, int32s } from "../internal/slab.ts";
import { fit, isWide, small } from "../internal/wide.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

/**
 * Finds a path of the greatest total weight; without weights, one of the most edges. Weights may be
 * negative, and the path may be one vertex. It throws if the length is past 2^53 - 1, or with
 * bigint weights past 64 bits. O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const tree = RootedTree.fromEdges(4, [[0, 1, 5], [1, 2, 7], [1, 3, 2]]);
 * assert.deepEqual(diameter(tree), { length: 12, path: [0, 1, 2] });
 * ```
 */
export function diameter<W>(tree: RootedTree<W>): { length: W; path: number[] } {
  const { size, order, parents, parentEdges, weights } = shapeOf(tree);
  const wide = weights !== undefined && isWide(weights);
  // The longest way down from each vertex through the children seen so far, and where it ends.
  const heights = cells(wide, size).fill(small(wide, 0)), ends = int32s(size);
  for (let v = 0; v < size; v++) ends[v] = v;
  let length = small(wide, 0), from = tree.root, to = tree.root;
  for (let i = size - 1; i > 0; i--) {
    const v = order[i], parent = parents[v];
    const height = heights[v] + (weights ? weights[parentEdges[v]] : 1);
    if (heights[parent] + height > length) {
      length = fit(heights[parent] + height);
      from = ends[parent];
      to = ends[v];
    }
    if (height > heights[parent]) {
      heights[parent] = height;
      ends[parent] = ends[v];
    }
  }
  return { length: length as W, path: tree.path(from, to) };
}
