import { int32s } from "../internal/slab.ts";
import type { Shape } from "./shape.ts";

/**
 * Lowest common ancestors in O(1) from O(n) memory, by Schieber and Vishkin's method.
 *
 * Number the vertices from 1 in postorder, and label each with the number in its subtree that has
 * the most trailing zeros. Vertices with one label form a downward chain, whose level is the label's
 * lowest bit. Levels grow towards the root, and the label of the chain at any level above a vertex
 * is the vertex's own number, cut off at that level.
 */
export class CommonAncestors {
  // Side by side, so that a query misses the cache once per vertex: its number, and the set of the
  // levels between it and the root.
  readonly #cells: Int32Array;
  // The vertex that each chain hangs from, level by level, so that the busy high ones share the cache.
  readonly #hooks: Int32Array;

  constructor({ size, root, order, parents, subtreeSizes }: Shape) {
    const cells = this.#cells = int32s(2 * size);
    const hooks = this.#hooks = int32s(2 * highestBit(size));
    // A vertex starts with the first number of its subtree, and moves up as each child takes its share.
    cells[2 * root] = 1;
    cells[2 * root + 1] = highestBit(size);
    for (let i = 1; i < size; i++) {
      const v = order[i], parent = parents[v], above = cells[2 * parent + 1];
      const first = cells[2 * v] = cells[2 * parent], last = first + subtreeSizes[v] - 1;
      const level = highestBit(first - 1 ^ last);
      cells[2 * parent] = last + 1;
      cells[2 * v + 1] = above | level;
      if ((above & level) === 0) hooks[this.#chain(last, level)] = parent;
    }
  }

  /** The lowest common ancestor of two vertices, which the caller has checked. */
  lowest(u: number, v: number): number {
    const cells = this.#cells, split = highestBit(cells[2 * u] ^ cells[2 * v] | 1);
    const shared = cells[2 * u + 1] & cells[2 * v + 1] & -split, below = (shared & -shared) - 1;
    const a = this.#leave(u, below), b = this.#leave(v, below);
    // Both are now on one chain. The choice of the higher is unpredictable, so it has no branch.
    return a ^ (a ^ b) & cells[2 * a] - cells[2 * b] >> 31;
  }

  // The lowest ancestor of `v` whose level is not among `levels`, which are all those below some bit.
  #leave(v: number, levels: number): number {
    const passed = this.#cells[2 * v + 1] & levels;
    return passed === 0 ? v : this.#hooks[this.#chain(this.#cells[2 * v], passed)];
  }

  // The index of the chain above `number` at the highest of `levels`, as in a binary heap.
  #chain(number: number, levels: number): number {
    return (this.#hooks.length | number) >> 32 - Math.clz32(levels);
  }
}

function highestBit(bits: number): number {
  return 1 << 31 - Math.clz32(bits);
}
