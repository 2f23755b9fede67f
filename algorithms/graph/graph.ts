import { checkIndex } from "../internal/checks.ts";
import { cells, int32s } from "../internal/slab.ts";
import type { Numeric } from "../internal/wide.ts";
import { Copies } from "./copies.ts";
import { type CheckedEdges, type EdgeColumns, edgeColumns, type Edges } from "./edges.ts";
import { checkGraph, type ImplicitGraph, visitWeight, wantsBigints } from "./implicit_graph.ts";
import { copyOf, edgesOf, layRows, numberArcs, type Rows } from "./rows.ts";

const LONG_ROW = 256;

/**
 * A fixed graph, whose weights are numbers or 64-bit bigints. An undirected edge is two arcs. It
 * shares no array with the caller: changing what went in or came out changes no search.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const graph = Graph.undirected(3, [[0, 1, 10n ** 18n], [1, 2, 5n]]);
 * assert.deepEqual([...graph.neighbors(1)], [0, 2]);
 * let total = 0n;
 * graph.edgesFrom(1, (_to, weight) => total += weight);
 * assert.equal(total, 10n ** 18n + 5n);
 * ```
 */
export class Graph<W = number> {
  /** The number of vertices. */
  readonly size: number;
  readonly directed: boolean;
  /** The length of an empty path: `0n` if the weights are bigints, else 0. */
  readonly zero: W;
  // Not `#rows`, since `rowsOf` reads it.
  private readonly rows: Rows;
  #edges: CheckedEdges | undefined;
  #offsets: Int32Array | undefined;
  #targets: Int32Array | undefined;
  #weights: Float64Array | undefined;
  #longRows: Map<number, Copies> | undefined;

  /** Builds a graph whose edges go one way. O(n + m). */
  static directed(size: number, edges: Edges): Graph;
  /** The same, with bigint weights. */
  static directed(size: number, edges: Edges<bigint>): Graph<bigint>;
  static directed(size: number, edges: Edges<Numeric>): Graph<Numeric> {
    return new Graph(size, edgeColumns(size, edges), true);
  }

  /** Builds a graph whose edges go both ways. O(n + m). */
  static undirected(size: number, edges: Edges): Graph;
  /** The same, with bigint weights. */
  static undirected(size: number, edges: Edges<bigint>): Graph<bigint>;
  static undirected(size: number, edges: Edges<Numeric>): Graph<Numeric> {
    return new Graph(size, edgeColumns(size, edges), false);
  }

  private constructor(size: number, { from, to, weight }: CheckedEdges, directed: boolean) {
    this.size = size;
    this.directed = directed;
    this.rows = layRows(size, { from: copyOf(from), to, weight }, directed);
    this.zero = (this.rows.wide ? 0n : 0) as W;
  }

  /** The number of arcs out of `v`. O(1). */
  degree(v: number): number {
    checkIndex(v, this.size);
    return this.rows.offsets[v + 1] - this.rows.offsets[v];
  }

  /**
   * The vertices that the arcs out of `v` lead to, in a copy. O(their number), though a loop that asks
   * again for each of them, as `neighbors(v)[i]` does, takes amortised O(1) a step.
   */
  neighbors(v: number): Int32Array {
    const { offsets, targets } = this.rows, degree = this.degree(v);
    if (degree > LONG_ROW) return this.#longRow(v);
    const neighbors = int32s(degree);
    for (let i = 0; i < degree; i++) neighbors[i] = targets[offsets[v] + i];
    return neighbors;
  }

  #longRow(v: number): Int32Array {
    const { offsets, targets } = this.rows, rows = this.#longRows ??= new Map();
    if (!rows.has(v)) rows.set(v, new Copies(targets.subarray(offsets[v], offsets[v + 1])));
    return rows.get(v).next();
  }

  /** Calls `visit` for each arc out of `v`, in the order of their edges. O(their number). */
  edgesFrom(v: number, visit: (to: number, weight: W) => void): void {
    checkIndex(v, this.size);
    const { offsets, targets, weights } = this.rows;
    for (let arc = offsets[v], end = offsets[v + 1]; arc < end; arc++) {
      visit(targets[arc], (weights ? weights[arc] : 1) as W);
    }
  }

  /** The same graph with every edge turned round. O(n + m). */
  reversed(): Graph<W> {
    const { from, to, weight } = edgesOf(this.rows);
    return new Graph(this.size, { from: to, to: from, weight }, this.directed);
  }

  /** The edges that the graph was built from. Like the three arrays below, a copy that is made once. */
  get edges(): EdgeColumns<W> {
    return (this.#edges ??= copyOfEdges(edgesOf(this.rows))) as EdgeColumns<unknown> as EdgeColumns<
      W
    >;
  }

  /** The arcs out of `v` are the slots from `offsets[v]` up to `offsets[v + 1]`. */
  get offsets(): Int32Array {
    return this.#offsets ??= this.rows.offsets.slice();
  }

  /** The vertex that each arc leads to. */
  get targets(): Int32Array {
    return this.#targets ??= this.rows.targets.slice();
  }

  /** The weight of each arc, if the edges have weights. */
  get weights(): (W extends bigint ? BigInt64Array : Float64Array) | undefined {
    return (this.#weights ??= this.rows.weights?.slice()) as this["weights"];
  }

  /** The index of the edge behind each arc. O(n + m) on every call. */
  edgeIndices(): Int32Array {
    return numberArcs(this.rows, new Int32Array(this.rows.targets.length));
  }
}

/** The rows of `graph`, if it has them. O(1). */
export function storedRows(graph: ImplicitGraph<unknown>): Rows | undefined {
  if (graph instanceof Graph) return graph["rows"];
  checkGraph(graph);
  return undefined;
}

/** The rows of `graph`. An implicit one is asked for the edges of each vertex in turn. */
export function rowsOf(graph: ImplicitGraph<unknown>): Rows {
  return storedRows(graph) ?? listRows(graph);
}

function copyOfEdges({ from, to, weight }: CheckedEdges): CheckedEdges {
  return { from: new Int32Array(from), to: new Int32Array(to), weight: weight?.slice() };
}

function listRows(graph: ImplicitGraph<unknown>): Rows {
  const { size } = graph, wide = wantsBigints(graph);
  const from: number[] = [], to: number[] = [], weights: number[] = [];
  let v = 0;
  function visit(target: number, weight?: unknown, list?: unknown): void {
    checkIndex(target, size);
    weights.push(visitWeight(wide, arguments.length, weight, list));
    from.push(v);
    to.push(target);
  }
  for (; v < size; v++) graph.edgesFrom(v, visit);
  const weight = cells(wide, weights.length);
  weight.set(weights);
  return layRows(size, { from, to, weight }, true);
}
