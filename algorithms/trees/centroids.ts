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

type Source = Omit<CentroidPiece, "above" | "bounds" | "depths">;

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
  const { size, order, parents, parentEdges } = shapeOf(tree), places = invert(order, int32s(size));
  const whole = {
    centroid: -1,
    level: -1,
    vertices: order,
    parents: int32s(size),
    edges: int32s(size),
  };
  for (let i = 1; i < size; i++) {
    whole.parents[i] = places[parents[order[i]]];
    whole.edges[i] = parentEdges[order[i]];
  }
  const scratch = { sizes: int32s(size), places, branches: int32s(size) };
  // At most log2(n) calls deep. The visitor may change its piece, so the branches come from a copy.
  const divide = (source: Source, l: number, r: number): void => {
    const piece = centered(source, l, r, scratch);
    if (r - l === 1) return void visit(piece);
    const { centroid, level } = piece, bounds = piece.bounds.slice();
    const vertices = copy(piece.vertices), parents = copy(piece.parents), edges = copy(piece.edges);
    const kept = { centroid, level, vertices, parents, edges };
    visit(piece);
    for (let k = 1; k < bounds.length; k++) divide(kept, bounds[k - 1], bounds[k]);
  };
  divide(whole, 0, size);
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
  forEachCentroid(tree, ({ centroid, above }) => parents[centroid] = above);
  return RootedTree.fromParents(parents.length, parents);
}

function copy(values: Int32Array): Int32Array {
  const same = int32s(values.length);
  for (let i = 0; i < same.length; i++) same[i] = values[i];
  return same;
}

// Makes a piece of the branch [l, r) of `source`. The scratch arrays are by index in `source`.
function centered(
  source: Source,
  l: number,
  r: number,
  { sizes, places, branches }: Record<"sizes" | "places" | "branches", Int32Array>,
): CentroidPiece {
  const n = r - l, up = source.parents;
  const vertices = int32s(n), parents = int32s(n), edges = int32s(n), depths = int32s(n);
  for (let i = l; i < r; i++) sizes[i] = 1, places[i] = -1;
  let center = r - 1;
  for (; 2 * sizes[center] <= n; center--) sizes[up[center]] += sizes[center];
  const centroid = vertices[0] = source.vertices[center];
  parents[0] = edges[0] = -1;
  places[center] = 0;
  // The way up to the old root turns round, and begins branch 0.
  let place = 1;
  for (let below = center; below !== l; below = up[below], place++) {
    places[up[below]] = depths[place] = place;
    branches[up[below]] = 0;
    vertices[place] = source.vertices[up[below]];
    parents[place] = place - 1;
    edges[place] = source.edges[below];
  }
  const bounds = center === l ? [1] : [1, 1 + n - sizes[center]], free = [place];
  for (let i = l + 1; i < r; i++) {
    if (places[i] !== -1) continue;
    if (up[i] === center) {
      const start = bounds[bounds.length - 1];
      branches[i] = free.push(start) - 1;
      bounds.push(start + sizes[i]);
    } else branches[i] = branches[up[i]];
    const at = places[i] = free[branches[i]]++;
    vertices[at] = source.vertices[i];
    depths[at] = depths[parents[at] = places[up[i]]] + 1;
    edges[at] = source.edges[i];
  }
  const above = source.centroid, level = source.level + 1;
  return { centroid, above, level, vertices, bounds, parents, edges, depths };
}
