import { preorderPositions } from "./preorder.ts";
import type { RootedTree } from "./rooted_tree.ts";

/**
 * Lowest common ancestors in O(1) from O(n) memory, by Schieber and Vishkin's method.
 *
 * Number the vertices from 1 in depth-first order, and label each with the number in its subtree
 * that has the most trailing zeros. Vertices with one label form a downward chain, whose level is
 * the label's lowest bit. Levels grow towards the root, and the label of the chain at any level
 * above a vertex follows from the vertex's own label.
 */
export class CommonAncestors {
  // Side by side, so that a query misses the cache once per vertex: its label, and the set of the
  // levels between it and the root.
  readonly #cells: Int32Array;
  // By label, the vertex that the chain hangs from.
  readonly #hooks: Int32Array;
  readonly #depths: Int32Array;

  constructor(tree: RootedTree) {
    const { size, root, order, parents, subtreeSizes } = tree, positions = preorderPositions(tree);
    const cells = this.#cells = new Int32Array(2 * size);
    const hooks = this.#hooks = new Int32Array(size + 1);
    this.#depths = tree.depths;
    cells[2 * root] = cells[2 * root + 1] = highestBit(size);
    for (let i = 1; i < size; i++) {
      const v = order[i], parent = parents[v], last = positions[v] + subtreeSizes[v];
      const level = highestBit(positions[v] ^ last), label = last & -level;
      cells[2 * v] = label;
      cells[2 * v + 1] = cells[2 * parent + 1] | level;
      if (label !== cells[2 * parent]) hooks[label] = parent;
    }
  }

  /** The lowest common ancestor of two vertices, which the caller has checked. */
  lowest(u: number, v: number): number {
    const cells = this.#cells, difference = cells[2 * u] ^ cells[2 * v];
    if (difference !== 0) {
      const shared = cells[2 * u + 1] & cells[2 * v + 1] & -highestBit(difference);
      const below = (shared & -shared) - 1;
      u = this.#leave(u, below);
      v = this.#leave(v, below);
    }
    return this.#depths[u] < this.#depths[v] ? u : v;
  }

  // The lowest ancestor of `v` whose level is not among `levels`, which are all those below some bit.
  #leave(v: number, levels: number): number {
    const passed = this.#cells[2 * v + 1] & levels;
    if (passed === 0) return v;
    const level = highestBit(passed);
    return this.#hooks[this.#cells[2 * v] & -level | level];
  }
}

function highestBit(bits: number): number {
  return 1 << 31 - Math.clz32(bits);
}
