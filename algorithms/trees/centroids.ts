import { int32s } from "../internal/slab.ts";
import { invert } from "./preorder.ts";
import { RootedTree, shapeOf } from "./rooted_tree.ts";

/** A connected piece of a tree, seen from its centroid. The arrays are by index in `vertices`. */
export interface CentroidPiece {
  readonly centroid: number;
  /** The centroid whose removal left this piece, or -1. */
  readonly above: number;
  /** How many centroids were removed on the way to this piece: at most log2(n). */
  readonly level: number;
  /** The centroid, and then its branches one by one, with each vertex after its parent. */
  readonly vertices: Int32Array;
  /** Branch `k` is the range `[bounds[k], bounds[k + 1])` of `vertices`. */
  readonly bounds: number[];
  /** The index of the next vertex towards the centroid, and the edge to it; -1 for the centroid. */
  readonly parents: Int32Array;
  readonly edges: Int32Array;
  /** The number of edges to the centroid. */
  readonly depths: Int32Array;
}

/** The arrays of a piece and of those that hold it, end to end. */
export type Stack = Pick<CentroidPiece, "vertices" | "parents" | "edges" | "depths">;

/** A piece whose `bounds` are indices in a {@link Stack}. Its centroid is just before the first. */
export type StackedPiece = Omit<CentroidPiece, keyof Stack>;

/**
 * Centroid decomposition: visits the whole tree, and then in the same way each branch that removing
 * its centroid leaves. Every path passes through the centroid of just one piece that holds it. The
 * pieces have O(n log n) vertices in all.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const pieces: number[][] = [];
 * forEachCentroid(RootedTree.fromParents(3, [0, 1]), ({ vertices }) => pieces.push([...vertices]));
 * assert.deepEqual(pieces, [[1, 0, 2], [0], [2]]);
 * ```
 */
export function forEachCentroid(
  tree: RootedTree<unknown>,
  visit: (piece: CentroidPiece) => void,
): void {
  forEachStacked(tree, ({ centroid, above, level, bounds }, stack) => {
    const start = bounds[0] - 1, n = bounds[bounds.length - 1] - start;
    const vertices = int32s(n), parents = int32s(n), edges = int32s(n), depths = int32s(n);
    for (let i = 0; i < n; i++) {
      vertices[i] = stack.vertices[start + i];
      parents[i] = i === 0 ? -1 : stack.parents[start + i] - start;
      edges[i] = stack.edges[start + i];
      depths[i] = stack.depths[start + i];
    }
    const own = bounds.map((bound) => bound - start);
    visit({ centroid, above, level, vertices, bounds: own, parents, edges, depths });
  });
}

/** As {@link forEachCentroid}, but with no copies, so `visit` must change and keep nothing. */
export function forEachStacked(
  tree: RootedTree<unknown>,
  visit: (piece: StackedPiece, stack: Stack) => void,
): void {
  // The tree comes first, then its piece, and then pieces that each have at most half of the last.
  const { size, order, parents, parentEdges } = shapeOf(tree), room = 3 * size;
  const stack = {
    vertices: int32s(room),
    parents: int32s(room),
    edges: int32s(room),
    depths: int32s(room),
    sizes: int32s(size),
    places: int32s(size),
    branches: int32s(size),
  };
  const places = invert(order, stack.places);
  stack.vertices[0] = order[0];
  for (let i = 1; i < size; i++) {
    stack.vertices[i] = order[i];
    stack.parents[i] = places[parents[order[i]]];
    stack.edges[i] = parentEdges[order[i]];
  }
  // At most log2(n) calls deep.
  const divide = (l: number, r: number, start: number, above: number, level: number): void => {
    const bounds = pushCentered(stack, l, r, start), centroid = stack.vertices[start];
    visit({ centroid, above, level, bounds }, stack);
    for (let k = 1; k < bounds.length; k++) {
      divide(bounds[k - 1], bounds[k], start + r - l, centroid, level + 1);
    }
  };
  divide(0, size, size, -1, 0);
}

/**
 * The tree in which each vertex hangs from the centroid that was removed just before it. Its depths
 * are at most log2(n), and its `lca(u, v)` lies on the path from `u` to `v`. O(n log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * assert.deepEqual([...centroidTree(RootedTree.fromParents(3, [0, 1])).parents], [1, -1, 1]);
 * ```
 */
export function centroidTree(tree: RootedTree<unknown>): RootedTree {
  const parents = int32s(shapeOf(tree).size);
  forEachStacked(tree, ({ centroid, above }) => parents[centroid] = above);
  return RootedTree.fromParents(parents.length, parents);
}

// Lays out the branch [l, r) as a piece from `start` on, and returns its bounds. The scratch arrays
// are by index in the branch.
function pushCentered(
  stack: Stack & Record<"sizes" | "places" | "branches", Int32Array>,
  l: number,
  r: number,
  start: number,
): number[] {
  const n = r - l, { vertices, parents, edges, depths, sizes, places, branches } = stack;
  for (let i = 0; i < n; i++) sizes[i] = 1, places[i] = -1;
  let center = n - 1;
  for (; 2 * sizes[center] <= n; center--) sizes[parents[l + center] - l] += sizes[center];
  vertices[start] = vertices[l + center];
  parents[start] = edges[start] = -1;
  depths[start] = 0;
  places[center] = start;
  // The way up to the old root turns round, and begins branch 0.
  let place = start + 1;
  for (let below = center; below !== 0; place++) {
    const up = parents[l + below] - l;
    places[up] = place;
    branches[up] = 0;
    depths[place] = place - start;
    vertices[place] = vertices[l + up];
    parents[place] = place - 1;
    edges[place] = edges[l + below];
    below = up;
  }
  const first = start + 1, free = [place];
  const bounds = center === 0 ? [first] : [first, first + n - sizes[center]];
  for (let i = 1; i < n; i++) {
    if (places[i] !== -1) continue;
    const up = parents[l + i] - l;
    if (up === center) {
      const end = bounds[bounds.length - 1];
      branches[i] = free.push(end) - 1;
      bounds.push(end + sizes[i]);
    } else branches[i] = branches[up];
    const at = places[i] = free[branches[i]]++;
    vertices[at] = vertices[l + i];
    depths[at] = depths[parents[at] = places[up]] + 1;
    edges[at] = edges[l + i];
  }
  return bounds;
}
