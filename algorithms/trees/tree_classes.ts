import { HashMap } from "../collections/hash_map.ts";
import { int32s } from "../internal/slab.ts";
import { sort } from "../sequences/sort.ts";
import { RootedTree, shapeOf } from "./rooted_tree.ts";

// Up to this many children, of classes below 15, fit in one number at four bits each.
const FEW = 4;

/**
 * Tree hashes that cannot collide: it numbers the shapes of trees from 0, so that two get the same
 * number just if they are isomorphic. Numbers compare among all the trees that one object has seen.
 * Weights are ignored.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const classes = new TreeClasses();
 * const path = RootedTree.fromParents(3, [0, 1]), fork = RootedTree.fromParents(3, [0, 0]);
 * assert.deepEqual([...classes.ofSubtrees(fork)], [1, 0, 0]);
 * assert.equal(classes.ofUnrooted(path), classes.ofUnrooted(fork));
 * ```
 */
export class TreeClasses {
  // By the sorted classes of the children. A leaf is class 0, and is not kept.
  // The few thousand least keys go packed in a `Map`, which is all that a tiny tree needs.
  readonly #packed = new Map<number, number>();
  #others: HashMap<number[], number> | undefined;
  #size = 0;

  /** How many rooted shapes have been numbered. */
  get size(): number {
    return this.#size;
  }

  /** The class of each vertex's subtree. Expected O(n). */
  ofSubtrees(tree: RootedTree<unknown>): Int32Array {
    const { size, order, parents } = shapeOf(tree), classes = new Int32Array(size);
    const firstChildren = int32s(size).fill(-1), siblings = int32s(size);
    this.#size ||= 1;
    for (let i = size - 1; i >= 0; i--) {
      const v = order[i], key = [];
      for (let u = firstChildren[v]; u !== -1; u = siblings[u]) key.push(classes[u]);
      if (key.length > 0) classes[v] = this.#classOf(sort(key));
      if (i === 0) break;
      siblings[v] = firstChildren[parents[v]];
      firstChildren[parents[v]] = v;
    }
    return classes;
  }

  /** The class of the whole tree, whatever its root: its class from a centroid. Expected O(n). */
  ofUnrooted(tree: RootedTree<unknown>): number {
    const { size, order, parents, subtreeSizes } = shapeOf(tree);
    let last = size - 1;
    while (2 * subtreeSizes[order[last]] < size) last--;
    const v = order[last], centroids = 2 * subtreeSizes[v] === size ? [v, parents[v]] : [v];
    return Math.min(...centroids.map((root) => this.ofSubtrees(hungFrom(root, parents))[root]));
  }

  #classOf(children: number[]): number {
    return children.length <= FEW && children[children.length - 1] < 15
      ? this.#lookUp(this.#packed, children.reduce((key, child) => key << 4 | child + 1, 0))
      : this.#lookUp(this.#others ??= new HashMap(), children);
  }

  #lookUp<Key>(classes: Map<Key, number> | HashMap<Key, number>, key: Key): number {
    const known = classes.get(key);
    if (known === undefined) classes.set(key, this.#size);
    return known ?? this.#size++;
  }
}

function hungFrom(root: number, parents: Int32Array): RootedTree {
  const turned = parents.slice();
  for (let v = root, below = -1; v !== -1; below = v, v = parents[v]) turned[v] = below;
  return RootedTree.fromParents(turned.length, turned);
}
