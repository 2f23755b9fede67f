import { int32s } from "../internal/slab.ts";
import type { Shape } from "./shape.ts";

/**
 * Fills `positions`, all 0, with each vertex's place in a depth-first order, found without a search.
 * Children come in increasing order, after the one that `firstChildren` names, if it is given. O(n).
 */
export function preorderPositions(
  shape: Shape,
  positions: Int32Array,
  firstChildren?: Int32Array,
): Int32Array {
  const { order, parents } = shape;
  findOffsets(shape, positions, firstChildren);
  for (let i = 1; i < order.length; i++) positions[order[i]] += positions[parents[order[i]]];
  return positions;
}

// Children fill the span of their parent from its end, which leaves the front to the first child.
function findOffsets(shape: Shape, offsets: Int32Array, firstChildren?: Int32Array): void {
  const { size, root, parents, subtreeSizes } = shape, ends = int32s(size);
  ends.set(subtreeSizes);
  for (let v = size - 1; v >= 0; v--) {
    if (v === root) continue;
    const parent = parents[v];
    offsets[v] = firstChildren?.[parent] === v ? 1 : ends[parent] -= subtreeSizes[v];
  }
}

/** Fills `inverse` with the permutation that undoes `permutation`, and returns it. O(n). */
export function invert(permutation: Int32Array, inverse: Int32Array): Int32Array {
  for (let i = 0; i < permutation.length; i++) inverse[permutation[i]] = i;
  return inverse;
}
