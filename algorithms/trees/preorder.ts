import type { RootedTree } from "./rooted_tree.ts";

/**
 * The position of each vertex in a depth-first order, found without a search. Children come in
 * increasing order, after the one that `firstChildren` names, if it is given. O(n).
 */
export function preorderPositions(tree: RootedTree, firstChildren?: Int32Array): Int32Array {
  const positions = offsetsFromParents(tree, firstChildren), { order, parents } = tree;
  for (let i = 1; i < order.length; i++) positions[order[i]] += positions[parents[order[i]]];
  return positions;
}

// Children fill the span of their parent from its end, which leaves the front to the first child.
function offsetsFromParents(tree: RootedTree, firstChildren: Int32Array | undefined): Int32Array {
  const { size, root, parents, subtreeSizes } = tree;
  const offsets = new Int32Array(size), ends = subtreeSizes.slice();
  for (let v = size - 1; v >= 0; v--) {
    if (v === root) continue;
    const parent = parents[v];
    offsets[v] = firstChildren?.[parent] === v ? 1 : ends[parent] -= subtreeSizes[v];
  }
  return offsets;
}

/** The permutation that undoes `permutation`. O(n). */
export function inverse(permutation: Int32Array): Int32Array {
  const result = new Int32Array(permutation.length);
  for (let i = 0; i < permutation.length; i++) result[permutation[i]] = i;
  return result;
}
