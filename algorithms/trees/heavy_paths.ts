import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { HeavyLayout } from "./heavy_layout.ts";
import { invert } from "./preorder.ts";
import { type RootedTree, shapeOf } from "./rooted_tree.ts";
import type { Shape } from "./shape.ts";

/**
 * Lays the vertices of a tree, or its edges, in a row where any subtree is one range and any path
 * is O(log n) ranges. Keep their values in a Fenwick tree or a segment tree over that row.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { FenwickTree } from "../ranges/fenwick_tree.ts";
 * import { RootedTree } from "./rooted_tree.ts";
 *
 * const paths = new HeavyPaths(RootedTree.fromEdges(4, [[0, 1], [1, 2], [1, 3]]), "edges");
 * const sums = new FenwickTree(paths.arrange([5, 7, 2]));
 * sums.add(paths.position(2), 100);
 * assert.equal(paths.fold(2, 3, 0, (total, l, r) => total + sums.sum(l, r)), 109);
 * ```
 */
export class HeavyPaths {
  readonly #shape: Shape;
  readonly #layout: HeavyLayout;
  // An edge takes the place of its lower vertex. The root has none, so the row then starts at 1.
  readonly #start: number;
  // The vertex or the edge at each position of the row, and the reverse.
  readonly #items: Int32Array;
  readonly #positions: Int32Array;

  /** Lays out the `items` of `tree`. O(n). */
  constructor(tree: RootedTree<unknown>, items: "vertices" | "edges" = "vertices") {
    if (items !== "vertices" && items !== "edges") {
      refuse(`lay out ${items}`, 'the choices are "vertices" and "edges"');
    }
    const shape = this.#shape = shapeOf(tree), onEdges = items === "edges";
    const { places, vertices } = this.#layout = new HeavyLayout(shape);
    this.#start = onEdges ? 1 : 0;
    this.#items = onEdges ? edgesAbove(vertices, shape.parentEdges) : vertices;
    this.#positions = onEdges ? invert(this.#items, int32s(shape.size - 1)) : places;
  }

  /** The position in the row of vertex `i`, or of edge `i` in a row of edges. O(1). */
  position(i: number): number {
    checkIndex(i, this.#positions.length);
    return this.#positions[i];
  }

  /** The vertex, or the edge, at a position of the row. O(1). */
  itemAt(position: number): number {
    checkIndex(position, this.#items.length);
    return this.#items[position];
  }

  /** Puts the values of the vertices, or of the edges, in the order of the row. O(n). */
  arrange<T>(given: Items<T>): T[] {
    const items = this.#items, values = arrayLike(given), row: T[] = [];
    if (values.length !== items.length) {
      refuse(`arrange ${values.length} values`, `the row has ${items.length} positions`);
    }
    for (let i = 0; i < items.length; i++) row.push(values[items[i]]);
    return row;
  }

  /** The range `[l, r)` of the vertices, or the edges, in the subtree of `v`. O(1). */
  subtree(v: number): [l: number, r: number] {
    const place = this.#place(v);
    return [place, place + this.#shape.subtreeSizes[v] - this.#start];
  }

  /**
   * Folds over the non-empty ranges `[l, r)` of the path, in order from `from` to `to`. Where
   * `reversed` is true, the path runs through the range from `r - 1` down to `l`. O(log n) ranges.
   */
  fold<T>(
    from: number,
    to: number,
    initial: T,
    step: (result: T, l: number, r: number, reversed: boolean) => T,
  ): T {
    return this.#fold(this.#place(from), this.#place(to), initial, step);
  }

  /** Visits the ranges that `fold` would. O(log n) ranges. */
  forEachRange(
    from: number,
    to: number,
    visit: (l: number, r: number, reversed: boolean) => void,
  ): void {
    this.fold<void>(from, to, undefined, (_, l, r, reversed) => visit(l, r, reversed));
  }

  /** The vertex `steps` edges above `v`. It throws if that is past the root. O(log n). */
  climb(v: number, steps: number): number {
    checkIndex(v, this.#shape.size);
    checkIndex(steps, this.#shape.depths[v] + 1);
    return this.#layout.climb(v, steps);
  }

  #place(v: number): number {
    const places = this.#layout.places;
    checkIndex(v, places.length);
    return places[v];
  }

  // Of two heavy paths, the later one cannot hold the common ancestor, so that end climbs. The
  // recursion puts the ranges on the way down in order, and is at most log2(n) deep.
  #fold<T>(
    a: number,
    b: number,
    result: T,
    step: (result: T, l: number, r: number, reversed: boolean) => T,
  ): T {
    const links = this.#layout.links, start = this.#start, top = links[2 * b];
    for (; links[2 * a] > top; a = links[2 * a + 1]) {
      result = step(result, links[2 * a] - start, a + 1 - start, true);
    }
    if (links[2 * a] < top) {
      return step(this.#fold(a, links[2 * b + 1], result, step), top - start, b + 1 - start, false);
    }
    const l = Math.min(a, b), r = Math.max(a, b) + 1 - start;
    return l < r ? step(result, l, r, a > b) : result;
  }
}

function edgesAbove(vertices: Int32Array, parentEdges: Int32Array): Int32Array {
  const edges = int32s(vertices.length - 1);
  for (let i = 0; i < edges.length; i++) edges[i] = parentEdges[vertices[i + 1]];
  return edges;
}
