import { Copies } from "../graph/copies.ts";
import { checkWeights, edgeColumns, type Edges } from "../graph/edges.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import { fit, isWide, type Numeric } from "../internal/wide.ts";
import { CommonAncestors } from "./common_ancestors.ts";
import { HeavyLayout } from "./heavy_layout.ts";
import { linkParents } from "./parent_links.ts";
import { Shape } from "./shape.ts";

/**
 * A fixed tree with a root, whose weights are numbers or 64-bit bigints. The first query of each
 * kind builds its table, in O(n). Each array that it gives is a copy, for you to change.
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
export class RootedTree<W = number> {
  /** The number of vertices. */
  readonly size: number;
  readonly root: number;
  // Not `#shape`, since `shapeOf` reads it.
  private readonly shape: Shape;
  #parents: Int32Array | undefined;
  #parentEdges: Int32Array | undefined;
  #order: Copies | undefined;
  #depths: Int32Array | undefined;
  #subtreeSizes: Int32Array | undefined;
  #edgeWeights: Float64Array | undefined;
  #commonAncestors: CommonAncestors | undefined;
  #heavyLayout: HeavyLayout | undefined;
  #rootDistances: Float64Array | undefined;

  /** Builds a tree from its `size - 1` edges, or throws if they are no tree. O(n). */
  static fromEdges(size: number, edges: Edges, root?: number): RootedTree;
  /** The same, with bigint weights. */
  static fromEdges(size: number, edges: Edges<bigint>, root?: number): RootedTree<bigint>;
  static fromEdges(size: number, edges: Edges<Numeric>, root?: number): RootedTree<Numeric> {
    const top = arguments.length > 2 ? root! : 0;
    checkTreeSize(size);
    checkIndex(top, size);
    const columns = edgeColumns(size, edges), { weight } = columns;
    checkWeights(columns);
    const { parents, parentEdges, order } = linkParents(size, columns, top);
    const weights = weight && cells(isWide(weight), size - 1);
    weights?.set(weight!);
    return new RootedTree(new Shape(top, parents, order, parentEdges, weights));
  }

  /**
   * Builds a tree from the parents of all its vertices, with -1 for the root, or from those of
   * vertices 1 to `size - 1`, with 0 as the root. It throws if they are no tree. Edges are numbered
   * in the order of their lower vertices. O(n).
   */
  static fromParents(size: number, given: Items<number>): RootedTree {
    checkTreeSize(size);
    const parents = arrayLike(given), skipped = size - parents.length, all = int32s(size);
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
    return new RootedTree(new Shape(root, all));
  }

  private constructor(shape: Shape) {
    this.size = shape.size;
    this.root = shape.root;
    this.shape = shape;
  }

  /** The parent of each vertex; -1 for the root. */
  get parents(): Int32Array {
    return this.#parents ??= this.shape.parents.slice();
  }

  /** The index of the edge from each vertex to its parent; -1 for the root. */
  get parentEdges(): Int32Array {
    return this.#parentEdges ??= this.shape.parentEdges.slice();
  }

  /**
   * Every vertex, each after its parent, in a new copy: `tree.order.reverse()` works up from the
   * leaves, and the next `tree.order` is top-down again.
   */
  get order(): Int32Array {
    return (this.#order ??= new Copies(this.shape.order)).next();
  }

  /** The number of edges between each vertex and the root. */
  get depths(): Int32Array {
    return this.#depths ??= this.shape.depths.slice();
  }

  /** The number of vertices in the subtree of each vertex, itself included. */
  get subtreeSizes(): Int32Array {
    return this.#subtreeSizes ??= this.shape.subtreeSizes.slice();
  }

  /** The weight of each edge, if the edges have weights. */
  get edgeWeights(): ArrayLike<W> | undefined {
    return (this.#edgeWeights ??= this.shape.weights?.slice()) as ArrayLike<W> | undefined;
  }

  /** The lowest common ancestor of `u` and `v`. O(1). */
  lca(u: number, v: number): number {
    checkIndex(u, this.size);
    checkIndex(v, this.size);
    return (this.#commonAncestors ??= new CommonAncestors(this.shape)).lowest(u, v);
  }

  /** The number of edges between `u` and `v`. O(1). */
  steps(u: number, v: number): number {
    const depths = this.shape.depths, top = this.lca(u, v);
    return depths[u] + depths[v] - 2 * depths[top];
  }

  /**
   * The total weight of the edges between `u` and `v`; without weights, their number. It throws if
   * this, or any distance from the root, is past 2^53 - 1 in size, or 64 bits for bigints. O(1).
   */
  distance(u: number, v: number): W {
    if (!this.shape.weights) return this.steps(u, v) as W;
    const sums = this.#rootDistances ??= sumFromRoot(this.shape), top = this.lca(u, v);
    return fit(fit(sums[u] - sums[top]) + fit(sums[v] - sums[top])) as W;
  }

  /** The vertex `steps` edges above `v`, or -1 if that is past the root. O(log n). */
  ancestor(v: number, steps: Numeric): number {
    return this.jump(v, this.root, steps);
  }

  /** The vertex `steps` edges along the path from `from` to `to`, or -1 past its end. O(log n). */
  jump(from: number, to: number, steps: Numeric): number {
    if (typeof steps === "bigint") steps = Number(steps);
    if (!Number.isInteger(steps) || steps < 0) {
      refuse(`go ${steps} steps`, "it is not a non-negative integer");
    }
    checkIndex(from, this.size);
    checkIndex(to, this.size);
    return (this.#heavyLayout ??= new HeavyLayout(this.shape)).jump(from, to, steps);
  }

  /** The vertices from `from` to `to`, both included. O(length). */
  path(from: number, to: number): number[] {
    checkIndex(from, this.size);
    checkIndex(to, this.size);
    const { parents, depths } = this.shape, lead = depths[from] - depths[to];
    const path = new Array<number>(walkBetween(parents, from, to, lead, undefined));
    walkBetween(parents, from, to, lead, path);
    return path;
  }
}

/** The arrays that the algorithms on `tree` read. They must not be changed, or handed out. */
export function shapeOf(tree: RootedTree<unknown>): Shape {
  if (!(tree instanceof RootedTree)) {
    refuse("use the tree", "make it with RootedTree.fromEdges or RootedTree.fromParents");
  }
  return tree["shape"];
}

// Climbs from both ends, of which `from` is deeper by `lead`, and returns the number of vertices. A
// path that is made at its length takes a third of the memory of one that grows.
function walkBetween(
  parents: Int32Array,
  from: number,
  to: number,
  lead: number,
  path: number[] | undefined,
): number {
  for (let up = 0, down = 0;;) {
    if (path) path[up] = from, path[path.length - 1 - down] = to;
    if (from === to) return up + down + 1;
    if (up - down <= lead) from = parents[from], up++;
    else to = parents[to], down++;
  }
}

function sumFromRoot({ size, order, parents, parentEdges, weights }: Shape): Float64Array {
  const sums = cells(isWide(weights!), size);
  for (let i = 1; i < size; i++) {
    const v = order[i];
    sums[v] = fit(sums[parents[v]] + weights![parentEdges[v]]);
  }
  return sums;
}

function checkTreeSize(size: number): void {
  checkSize(size);
  if (size === 0) refuse("build a tree", "it needs a vertex to be its root");
}

function badParent(v: number, parent: number, size: number): never {
  const cause = parent === -1 ? "would be a second root" : `has no parent in [0, ${size})`;
  refuse(`use parent ${parent}`, `vertex ${v} ${cause}`);
}
