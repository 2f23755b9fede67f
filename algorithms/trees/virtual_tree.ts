import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { sort } from "../sequences/sort.ts";
import { invert, preorderPositions } from "./preorder.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";

/** Some vertices of a tree, joined as the tree joins them. */
export interface VirtualTree {
  /** The chosen vertices and their lowest common ancestors, once each, in depth-first order. */
  readonly vertices: number[];
  /** For each, the index in `vertices` of its nearest ancestor there; -1 for the first. */
  readonly parents: number[];
}

let tours: WeakMap<object, { enter: Int32Array; order: Int32Array }> | undefined;

/**
 * Shrinks a tree to k chosen vertices and the fewer than k forks between them. `tree.distance` gives
 * the length of an edge of the result. O(n) for the first call on a tree, then O(k log k).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const tree = RootedTree.fromParents(5, [0, 1, 1, 3]);
 * assert.deepEqual(virtualTree(tree, [4, 2]), { vertices: [1, 2, 4], parents: [-1, 0, 0] });
 * ```
 */
export function virtualTree(tree: RootedTree<unknown>, chosen: Items<number>): VirtualTree {
  const shape = shapeOf(tree), given = arrayLike(chosen), places = [];
  if (!(tours ??= new WeakMap()).has(tree)) {
    const enter = preorderPositions(shape, int32s(shape.size));
    tours.set(tree, { enter, order: invert(enter, int32s(shape.size)) });
  }
  const { enter, order } = tours.get(tree)!;
  for (let i = 0; i < given.length; i++) {
    checkIndex(given[i], shape.size);
    places.push(enter[given[i]]);
  }
  sort(places);
  for (let i = 1; i < given.length; i++) {
    places.push(enter[tree.lca(order[places[i - 1]], order[places[i]])]);
  }
  const vertices: number[] = [], parents: number[] = [];
  const exit = (v: number): number => enter[v] + shape.subtreeSizes[v];
  for (const place of sort(places)) {
    let above = vertices.length - 1;
    if (above !== -1 && vertices[above] === order[place]) continue;
    while (above !== -1 && exit(vertices[above]) <= place) above = parents[above];
    vertices.push(order[place]);
    parents.push(above);
  }
  return { vertices, parents };
}
