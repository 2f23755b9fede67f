import { refuse } from "../internal/checks.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

/** How the value of a subtree follows from those of its branches. No step may change its inputs. */
export interface Rerooting<T> {
  /** The value of no branches. */
  readonly identity: T;
  /** Joins two sets of branches. It must be associative and commutative. */
  readonly merge: (a: T, b: T) => T;
  /** Makes a subtree of `v` and its merged branches. By default the value stays as it is. */
  readonly addVertex?: (branches: T, v: number) => T;
  /** Makes a branch of a subtree, which has `size` vertices under `v`, and the edge above it. */
  readonly addEdge?: (subtree: T, edge: number, size: number, v: number) => T;
}

/**
 * The value of the whole tree with each vertex as its root. Values may be plain numbers or anything
 * else. O(n) calls of each step.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const sumsOfDistances = reroot(RootedTree.fromEdges(3, [[0, 1], [1, 2]]), {
 *   identity: 0,
 *   merge: (a, b) => a + b,
 *   addEdge: (sum, _edge, size) => sum + size,
 * });
 * assert.deepEqual(sumsOfDistances, [3, 2, 3]);
 * ```
 */
export function reroot<T>(tree: RootedTree<unknown>, steps: Rerooting<T>): T[] {
  const { size, order, parents, parentEdges, subtreeSizes } = shapeOf(tree);
  const { identity, merge, addVertex = (value) => value, addEdge = (value) => value } = steps;
  const blank = (): T[] => new Array<T>(size).fill(identity);
  // Going up, each vertex records its own branch, and those of its siblings later in `order`.
  const merged = blank(), branches = blank(), laterSiblings = blank();
  for (let i = size - 1; i > 0; i--) {
    const v = order[i], parent = parents[v];
    branches[i] = addEdge(addVertex(merged[v], v), parentEdges[v], subtreeSizes[v], v);
    laterSiblings[i] = merged[parent];
    merged[parent] = merge(merged[parent], branches[i]);
  }
  // Going down, `merged` starts again from the branch above, and gathers the earlier siblings.
  merged[tree.root] = identity;
  for (let i = 1; i < size; i++) {
    const v = order[i], parent = parents[v];
    const rest = addVertex(merge(merged[parent], laterSiblings[i]), parent);
    merged[v] = addEdge(rest, parentEdges[v], size - subtreeSizes[v], parent);
    merged[parent] = merge(merged[parent], branches[i]);
  }
  return merged.map((all, v) => {
    const value = addVertex(all, v);
    if (value === undefined || value !== value) {
      refuse("reroot the tree", `the identity or a step gave ${value} on the way to vertex ${v}`);
    }
    return value;
  });
}
