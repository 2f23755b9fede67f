import { convolutionExact } from "../polynomials/convolution.ts";
import { forEachStacked } from "./centroids.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

// Up to this many terms in the shorter factor, the schoolbook product beats the transforms.
const SHORT = 96;

/**
 * For each `d` in `[0, n)`, how many pairs `u <= v` are `d` edges apart. O(n log² n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * assert.deepEqual([...distanceCounts(RootedTree.fromParents(4, [0, 0, 0]))], [4, 3, 3, 0]);
 * ```
 */
export function distanceCounts(tree: RootedTree<unknown>): Float64Array {
  const counts = new Float64Array(shapeOf(tree).size);
  forEachStacked(tree, ({ bounds }, { depths }) => {
    counts[0]++;
    const branches = [], seen = [1];
    for (let k = 1; k < bounds.length; k++) branches.push(tally(depths, bounds[k - 1], bounds[k]));
    // With the shallow branches first, no product is longer than twice its branch.
    for (const branch of branches.sort((a, b) => a.length - b.length)) {
      addProduct(counts, seen, branch);
      for (let d = 1; d < branch.length; d++) seen[d] = (d < seen.length ? seen[d] : 0) + branch[d];
    }
  });
  return counts;
}

// How many vertices of a branch lie at each depth.
function tally(depths: Int32Array, l: number, r: number): number[] {
  const counts = [0];
  for (let i = l; i < r; i++) {
    if (depths[i] === counts.length) counts.push(1);
    else counts[depths[i]]++;
  }
  return counts;
}

function addProduct(sums: Float64Array, a: number[], b: number[]): void {
  if (a.length > SHORT) return convolutionExact(a, b).forEach((term, d) => sums[d] += term);
  for (let i = 0; i < a.length; i++) for (let j = 1; j < b.length; j++) sums[i + j] += a[i] * b[j];
}
