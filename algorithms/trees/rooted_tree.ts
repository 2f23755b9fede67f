import { checkIndex, checkSize, exact, refuse } from "../internal/checks.ts";
import { checkWeights, edgeColumns, type Edges } from "../graph/graph.ts";
import { CommonAncestors } from "./common_ancestors.ts";
import { HeavyPaths } from "./heavy_paths.ts";
import { linkParents, orderTopDown } from "./parent_links.ts";

/**
 * A fixed tree with a root. The first query of each kind builds its table, in O(n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const tree = RootedTree.fromEdges(4, [[0, 1, 5], [1, 2, 7], [3, 1, 2]]);
 * assert.equal(tree.lca(2, 3), 1);
 * assert.equal(tree.distance(2, 3), 9);
 * assert.equal(tree.jump(2, 0, 1), 1);
 * ```
 */
export class RootedTree {
  /** The number of vertices. */
  readonly size: number;
  readonly root: number;
  /** The parent of each vertex; -1 for the root. */
  readonly parents: Int32Array;
  /** Every vertex, each after its parent. Read it backwards to work up from the leaves. */
  readonly order: Int32Array;
  /** The number of edges between each vertex and the root. */
  readonly depths: Int32Array;
  /** The number of vertices in the subtree of each vertex, itself included. */
  readonly subtreeSizes: Int32Array;
  /** The weight of each edge, if the edges have weights. They are not copied. */
  readonly edgeWeights: ArrayLike<number> | undefined;
  #parentEdges: Int32Array | undefined;
  #commonAncestors: CommonAncestors | undefined;
  #heavyPaths: HeavyPaths | undefined;
  #rootDistances: Float64Array | undefined;

  /** Builds a tree from its `size - 1` edges, or throws if they are no tree. O(n). */
  static fromEdges(size: number, edges: Edges, root = 0): RootedTree {
    checkTreeSize(size);
    checkIndex(root, size);
    const columns = edgeColumns(size, edges);
    checkWeights(columns);
    const { parents, parentEdges } = linkParents(size, columns, root);
    const tree = new RootedTree(parents, root, columns.weight);
    tree.#parentEdges = parentEdges;
    return tree;
  }

  /**
   * Builds a tree from the parents of all its vertices, with -1 for the root, or from those of
   * vertices 1 to `size - 1`, with 0 as the root. It throws if they are no tree. Edges are numbered
   * in the order of their lower vertices. O(n).
   */
  static fromParents(size: number, parents: ArrayLike<number>): RootedTree {
    checkTreeSize(size);
    const skipped = size - parents.length, all = new Int32Array(size);
    if (skipped !== 0 && skipped !== 1) {
      refuse("build a tree", `${size} vertices cannot have ${parents.length} parents`);
    }
    let root = skipped === 1 ? 0 : -1;
    for (let v = skipped; v < size; v++) {
      const parent = all[v] = parents[v - skipped];
      if (parent === -1 && root === -1) root = v;
      else if (parent >>> 0 !== parent || parent >= size) badParent(v, parent, size);
    }
    if (root === -1) refuse("build a tree", "no vertex has the parent -1 that marks the root");
    all[root] = -1;
    return new RootedTree(all, root, undefined);
  }

  private constructor(parents: Int32Array, root: number, weights: ArrayLike<number> | undefined) {
    const { order, depths } = orderTopDown(parents, root);
    this.size = parents.length;
    this.root = root;
    this.parents = parents;
    this.order = order;
    this.depths = depths;
    this.subtreeSizes = countSubtrees(parents, order);
    this.edgeWeights = weights;
  }

  /** The index of the edge from each vertex to its parent; -1 for the root. */
  get parentEdges(): Int32Array {
    const root = this.root;
    return this.#parentEdges ??= this.parents.map((_, v) => v === root ? -1 : v < root ? v : v - 1);
  }

  /** The lowest common ancestor of `u` and `v`. O(1). */
  lca(u: number, v: number): number {
    checkIndex(u, this.size);
    checkIndex(v, this.size);
    return (this.#commonAncestors ??= new CommonAncestors(this)).lowest(u, v);
  }

  /** The number of edges between `u` and `v`. O(1). */
  steps(u: number, v: number): number {
    const depths = this.depths, top = this.lca(u, v);
    return depths[u] + depths[v] - 2 * depths[top];
  }

  /**
   * The total weight of the edges between `u` and `v`; without weights, their number. It throws if
   * this, or any distance from the root, is past 2^53 - 1 in size. O(1).
   */
  distance(u: number, v: number): number {
    if (!this.edgeWeights) return this.steps(u, v);
    const sums = this.#rootDistances ??= this.#sumFromRoot(this.edgeWeights), top = this.lca(u, v);
    return exact(exact(sums[u] - sums[top]) + exact(sums[v] - sums[top]));
  }

  /** The vertex `steps` edges above `v`, or -1 if that is past the root. O(log n). */
  ancestor(v: number, steps: number): number {
    return this.jump(v, this.root, steps);
  }

  /** The vertex `steps` edges along the path from `from` to `to`, or -1 past its end. O(log n). */
  jump(from: number, to: number, steps: number): number {
    if (!Number.isInteger(steps) || steps < 0) {
      refuse(`go ${steps} steps`, "it is not a non-negative integer");
    }
    const depths = this.depths, topDepth = depths[this.lca(from, to)];
    const up = depths[from] - topDepth, length = up + depths[to] - topDepth;
    if (steps > length) return -1;
    const paths = this.#heavyPaths ??= new HeavyPaths(this);
    return steps <= up ? paths.climb(from, steps) : paths.climb(to, length - steps);
  }

  /** The vertices from `from` to `to`, both included. O(length). */
  path(from: number, to: number): number[] {
    const parents = this.parents, top = this.lca(from, to), up = [], down = [];
    for (let v = from; v !== top; v = parents[v]) up.push(v);
    for (let v = to; v !== top; v = parents[v]) down.push(v);
    return up.concat(top, down.reverse());
  }

  #sumFromRoot(weights: ArrayLike<number>): Float64Array {
    const { size, order, parents, parentEdges } = this, sums = new Float64Array(size);
    for (let i = 1; i < size; i++) {
      const v = order[i];
      sums[v] = exact(sums[parents[v]] + weights[parentEdges[v]]);
    }
    return sums;
  }
}

function checkTreeSize(size: number): void {
  checkSize(size);
  if (size === 0) refuse("build a tree", "it needs a vertex to be its root");
}

function badParent(v: number, parent: number, size: number): never {
  const cause = parent === -1 ? "would be a second root" : `has no parent in [0, ${size})`;
  refuse(`use parent ${parent}`, `vertex ${v} ${cause}`);
}

function countSubtrees(parents: Int32Array, order: Int32Array): Int32Array {
  const sizes = new Int32Array(order.length).fill(1);
  for (let i = order.length - 1; i > 0; i--) sizes[parents[order[i]]] += sizes[order[i]];
  return sizes;
}
