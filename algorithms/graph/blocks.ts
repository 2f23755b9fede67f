import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { Graph, rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { lowLinks } from "./low_links.ts";
import { bothWays, edgesOf, layRows, listRow, type Rows } from "./rows.ts";

/** The blocks of a graph, numbered from 0. Two of them share at most one vertex. */
export class Blocks {
  /** The number of blocks. */
  readonly count: number;
  readonly #rows: Rows;
  readonly #depths: Int32Array;
  // By vertex, the block of the edge from its parent in the search.
  readonly #homes: Int32Array;
  // Row `id` holds the vertices of that block.
  readonly #members: Rows;

  constructor(rows: Rows) {
    const { size } = rows, { order, parents, depths, lows } = lowLinks(bothWays(rows));
    const homes = int32s(size), from = int32s(2 * size), to = int32s(2 * size);
    let count = 0, pairs = 0;
    for (let i = 0; i < size; i++) {
      const v = order[i], parent = parents[v];
      // A root joins the blocks of its children, if it has any.
      if (parent < 0 && i + 1 < size && parents[order[i + 1]] === v) continue;
      const opens = lows[v] >= depths[v] - 1;
      homes[v] = opens ? count++ : homes[parent];
      if (opens && parent >= 0) from[pairs] = homes[v], to[pairs++] = parent;
      from[pairs] = homes[v], to[pairs++] = v;
    }
    this.count = count;
    this.#rows = rows;
    this.#depths = depths;
    this.#homes = homes;
    this.#members = layRows(count, { from: from.subarray(0, pairs), to, weight: undefined }, true);
  }

  /** The vertices of block `id`. O(their number). */
  group(id: number): number[] {
    checkIndex(id, this.count);
    return listRow(this.#members, id);
  }

  /** The vertices of every block. O(n). */
  groups(): number[][] {
    return Array.from({ length: this.count }, (_, id) => this.group(id));
  }

  /** The articulation points, which are in more than one block, in increasing order. O(n). */
  cutVertices(): number[] {
    const { targets } = this.#members, blocks = int32s(this.#rows.size), cuts = [];
    for (let i = 0; i < targets.length; i++) blocks[targets[i]]++;
    for (let v = 0; v < blocks.length; v++) if (blocks[v] > 1) cuts.push(v);
    return cuts;
  }

  /** The block of each edge, or -1 for a loop. O(n + m). */
  edgeIds(): Int32Array {
    const { from, to } = edgesOf(this.#rows), depths = this.#depths;
    return Int32Array.from(from, (u, i) => {
      return u === to[i] ? -1 : this.#homes[depths[u] > depths[to[i]] ? u : to[i]];
    });
  }

  /** The block-cut forest, in which vertex `n + id` is joined to the vertices of block `id`. O(n). */
  forest(): Graph {
    const { from, to } = edgesOf(this.#members), { size } = this.#rows;
    return Graph.undirected(size + this.count, {
      from: Int32Array.from(from, (id) => size + id),
      to,
    });
  }
}

/**
 * Finds the blocks: the largest connected parts that stay so when any one vertex is removed. A bridge
 * is a block, and so is a vertex with no neighbour. The directions of edges are ignored. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const blocks = biconnectedComponents(Graph.undirected(4, [[0, 1], [1, 2], [2, 0], [2, 3]]));
 * assert.deepEqual(blocks.groups(), [[0, 1, 2], [2, 3]]);
 * assert.deepEqual(blocks.cutVertices(), [2]);
 * ```
 */
export function biconnectedComponents(graph: ImplicitGraph<unknown>): Blocks {
  return new Blocks(rowsOf(graph));
}
