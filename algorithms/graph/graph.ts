import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { indices } from "../internal/indices.ts";
import { touched } from "../internal/touched.ts";

/** Edges as columns, the form that `Reader.edges` gives: edge `i` goes from `from[i]` to `to[i]`. */
export interface EdgeColumns {
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
  /** Without weights, every edge weighs 1. */
  readonly weight?: ArrayLike<number>;
}

/** Edges as columns, or as rows of `[from, to]` or `[from, to, weight]`. Vertices are 0-based. */
export type Edges = EdgeColumns | readonly (readonly number[])[];

/** Returns `edges` as columns, after checking that they join vertices in `[0, size)`. O(m). */
export function edgeColumns(size: number, edges: Edges): EdgeColumns {
  checkSize(size);
  const columns = "from" in edges ? edges : {
    from: edges.map((edge) => edge[0]),
    to: edges.map((edge) => edge[1]),
    weight: edges.some((edge) => edge.length > 2) ? edges.map((edge) => edge[2] ?? 1) : undefined,
  };
  const { from, to, weight = from } = columns;
  if (to.length !== from.length || weight.length !== from.length) {
    refuse("use the edges", "their columns differ in length");
  }
  checkVertices(from, size);
  checkVertices(to, size);
  return columns;
}

/** Throws unless every edge has its end in `[0, size)`, given one column of ends. */
export function checkVertices(vertices: ArrayLike<number>, size: number): void {
  for (let i = 0; i < vertices.length; i++) {
    const v = vertices[i];
    if (v >>> 0 !== v || v >= size) refuse(`use edge ${i}`, `vertex ${v} is not in [0, ${size})`);
  }
}

/** Throws unless every weight is a finite number. */
export function checkWeights({ weight = [] }: EdgeColumns): void {
  for (let i = 0; i < weight.length; i++) {
    if (!Number.isFinite(weight[i])) {
      refuse(`use edge ${i}`, `its weight ${weight[i]} is not a finite number`);
    }
  }
}

/**
 * A fixed graph in compressed rows. The arcs out of `v` are the slots from `offsets[v]` up to
 * `offsets[v + 1]`, in the order of their edges. An undirected edge is two arcs.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const graph = Graph.undirected(3, [[0, 1], [1, 2]]);
 * assert.deepEqual([...graph.neighbors(1)], [0, 2]);
 * ```
 */
export class Graph {
  /** The number of vertices. */
  readonly size: number;
  readonly directed: boolean;
  /** The edges that the graph was built from. They are not copied, so leave them unchanged. */
  readonly edges: EdgeColumns;
  readonly offsets: Int32Array;
  /** The vertex that each arc leads to. */
  readonly targets: Int32Array;
  /** The weight of each arc, if the edges have weights. */
  readonly weights: Float64Array | undefined;

  /** Builds a graph whose edges go one way. O(n + m). */
  static directed(size: number, edges: Edges): Graph {
    return new Graph(size, edgeColumns(size, edges), true);
  }

  /** Builds a graph whose edges go both ways. O(n + m). */
  static undirected(size: number, edges: Edges): Graph {
    return new Graph(size, edgeColumns(size, edges), false);
  }

  private constructor(size: number, edges: EdgeColumns, directed: boolean) {
    const { from, to, weight } = this.edges = edges;
    this.size = size;
    this.directed = directed;
    const offsets = this.offsets = rowOffsets(size, directed ? [from] : [from, to]);
    this.targets = new Int32Array(offsets[size]);
    this.weights = weight && new Float64Array(offsets[size]);
    this.#spread(this.targets, to, from, this.weights);
  }

  /** The vertices that the arcs out of `v` lead to, as a view. O(1). */
  neighbors(v: number): Int32Array {
    checkIndex(v, this.size);
    return this.targets.subarray(this.offsets[v], this.offsets[v + 1]);
  }

  /** The index of the edge behind each arc. O(n + m) on every call. */
  edgeIndices(): Int32Array {
    const edges = indices(this.edges.from.length);
    const slots = new Int32Array(this.targets.length);
    this.#spread(slots, edges, edges);
    return slots;
  }

  /** The same graph with every edge turned round. O(n + m). */
  reversed(): Graph {
    const { from, to, weight } = this.edges;
    return new Graph(this.size, { from: to, to: from, weight }, this.directed);
  }

  // Puts a value of each edge into the slot of its forward arc, and another into its backward arc's.
  #spread(
    slots: Int32Array,
    forward: ArrayLike<number>,
    backward: ArrayLike<number>,
    weights?: Float64Array,
  ): void {
    const { from, to, weight } = this.edges, directed = this.directed, next = this.offsets.slice();
    for (let i = 0; i < from.length; i++) {
      const arc = next[from[i]]++;
      slots[arc] = forward[i];
      if (weights) weights[arc] = weight![i];
      if (directed) continue;
      const back = next[to[i]]++;
      slots[back] = backward[i];
      if (weights) weights[back] = weight![i];
    }
  }
}

/** Where each of `size` rows starts, if every entry of `columns` takes a slot in the row it names. */
export function rowOffsets(size: number, columns: ArrayLike<number>[]): Int32Array {
  const offsets = touched(new Int32Array(size + 1));
  for (const column of columns) countRows(column, offsets);
  accumulate(offsets);
  return offsets;
}

function countRows(vertices: ArrayLike<number>, offsets: Int32Array): void {
  for (let i = 0; i < vertices.length; i++) offsets[vertices[i] + 1]++;
}

function accumulate(offsets: Int32Array): void {
  for (let v = 1; v < offsets.length; v++) offsets[v] += offsets[v - 1];
}
