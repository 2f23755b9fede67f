import { greatest } from "../collections/columns.ts";
import { rowsOf } from "../graph/graph.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";
import { layRows, numberArcs, type Rows, turnedArcs } from "../graph/rows.ts";
import { type Optional, optional } from "../internal/arguments.ts";
import type { Items } from "../internal/arrays.ts";
import { checkIndex, refuse } from "../internal/checks.ts";
import { bytes, cells, int32s } from "../internal/slab.ts";
import { small } from "../internal/wide.ts";
import { checkLength, refuseLength } from "./lengths.ts";
import { Search } from "./search.ts";
import { listSources } from "./shortest_paths.ts";

/** The lightest edges that join some chosen vertices. */
export interface SteinerTree<W = number> {
  readonly weight: W;
  /** The indices of the edges. */
  readonly edges: number[];
}

const MOST_CELLS = 2 ** 25, MOST_TERMINALS = 20;

/**
 * Finds the lightest tree that joins the `terminals`, or returns `undefined`. In a directed graph it
 * leads from the first of them to the others. It costs what {@link SteinerTrees} does for the others.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const graph = Graph.undirected(4, [[0, 3, 2], [1, 3, 2], [2, 3, 2], [0, 1, 3]]);
 * assert.equal(minimumSteinerTree(graph, [0, 1, 2])?.weight, 6);
 * ```
 */
export function minimumSteinerTree<W = number>(
  graph: ImplicitGraph<W>,
  terminals: Items<number>,
): SteinerTree<W> | undefined {
  const [root, ...others] = new Set(listSources(terminals, graph?.size));
  if (root === undefined) return { weight: small(rowsOf(graph).wide, 0) as W, edges: [] };
  const trees = new SteinerTrees(graph, others), edges = trees.edges(root);
  return edges && { weight: trees.weight(root) as W, edges };
}

/**
 * The lightest trees by which any vertex reaches any subset of k terminals. A negative weight throws,
 * and so does reading a weight past the limits of `dijkstra`. By Dreyfus and Wagner's method,
 * O(3^k n + 2^k m log m), for k up to 20 and 2^k n up to 2^25.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "../graph/graph.ts";
 *
 * const trees = new SteinerTrees(Graph.undirected(4, [[0, 1, 5], [1, 2, 1], [1, 3, 2]]), [2, 3]);
 * assert.deepEqual([trees.weight(0), trees.weight(0, 0b01)], [8, 6]);
 * assert.deepEqual(trees.edges(0, 0b01), [0, 1]);
 * ```
 */
export class SteinerTrees<W = number> {
  readonly #rows: Rows;
  readonly #all: number;
  // Cell `subset * n + v` of each. `#next` is where the tree goes from `v`, or n if it forks or ends.
  readonly #weights: Float64Array;
  readonly #next: Int32Array;

  constructor(graph: ImplicitGraph<W>, terminals: Items<number>) {
    const rows = this.#rows = rowsOf(graph), { size, wide } = rows;
    const list = listSources(terminals, size), k = list.length, none = greatest(wide);
    if (rows.hasNegativeWeight) refuse("find a Steiner tree", "a weight is negative");
    if (k > MOST_TERMINALS || size * 2 ** k > MOST_CELLS) {
      refuse(
        `reach ${k} terminals among ${size} vertices`,
        "the limits are k = 20 and 2^k n = 2^25",
      );
    }
    this.#all = (1 << k) - 1;
    const weights = this.#weights = cells(wide, size << k).fill(none, size);
    const next = this.#next = int32s(size << k), back = backwards(rows);
    list.forEach((v, i) => weights[(size << i) + v] = small(wide, 0));
    for (let subset = 1; subset <= this.#all; subset++) {
      const row = subset * size, rest = subset & subset - 1;
      for (let part = rest; part > 0; part = part - 1 & rest) {
        fork(weights, row, part * size, (subset ^ part) * size, size);
      }
      let arc = back.offsets[size];
      for (let v = 0; v < size; v++) {
        if (weights[row + v] === none) continue;
        back.targets[arc] = v;
        back.weights![arc++] = weights[row + v];
      }
      back.offsets[size + 1] = arc;
      const search = new Search(back, [size]), { lengths, parents } = search;
      search.advance(Infinity, -1, undefined);
      for (let v = 0; v < size; v++) weights[row + v] = lengths[v], next[row + v] = parents[v];
    }
  }

  /**
   * The weight of the tree from `root` to the terminals, or `Infinity`. Given a subset too, it needs
   * only the terminals `i` whose bit `1 << i` is set. O(1), or O(k) if there is none.
   */
  weight(root: number, ...rest: Optional<number>): W | number {
    const subset = optional(root, rest, this.#all);
    const { size, wide } = this.#rows, weights = this.#weights, none = greatest(wide);
    checkIndex(root, size);
    checkIndex(subset, this.#all + 1);
    if (weights[subset * size + root] !== none) return checkLength(weights[subset * size + root]);
    for (let bits = subset; bits > 0; bits &= bits - 1) {
      if (weights[(bits & -bits) * size + root] === none) return Infinity;
    }
    refuseLength(wide);
  }

  /** The indices of the edges of that tree, or `undefined`. O(2^k + k(n + m)). */
  edges(root: number, ...given: Optional<number>): number[] | undefined {
    const subset = optional(root, given, this.#all);
    if (this.weight(root, subset) === Infinity) return undefined;
    const rows = this.#rows, { size } = rows, weights = this.#weights;
    const edgeOf = numberArcs(rows, int32s(rows.targets.length)), reached = bytes(size), edges = [];
    reached[root] = 1;
    for (const tasks = subset > 0 ? [root, subset] : []; tasks.length > 0;) {
      const set = tasks.pop()!, v = tasks.pop()!, to = this.#next[set * size + v];
      if (to < size) {
        // Branches may meet again, along edges that weigh nothing.
        if (!reached[to]) edges.push(edgeOf[lightestArc(rows, v, to)]);
        reached[to] = 1;
        tasks.push(to, set);
        continue;
      }
      for (let rest = set & set - 1, part = rest; part > 0; part = part - 1 & rest) {
        const sum = weights[part * size + v] + weights[(set ^ part) * size + v];
        if (sum !== weights[set * size + v]) continue;
        tasks.push(v, part, v, set ^ part);
        break;
      }
    }
    return edges;
  }
}

// Lowers each cell of one row to the sum of those in rows `a` and `b`.
function fork(weights: Float64Array, row: number, a: number, b: number, size: number): void {
  for (let v = 0; v < size; v++) {
    const sum = weights[a + v] + weights[b + v];
    if (sum < weights[row + v]) weights[row + v] = sum;
  }
}

// The arcs turned round, and a vertex n with the space for an arc to each other, to start from.
function backwards(rows: Rows): Rows {
  const { size, wide } = rows, turned = turnedArcs(rows), length = turned.from.length + size;
  const from = int32s(length).fill(size), to = int32s(length), weight = cells(wide, length);
  from.set(turned.from);
  to.set(turned.to);
  if (turned.weight) weight.set(turned.weight);
  else weight.fill(1);
  return layRows(size + 1, { from, to, weight }, true);
}

function lightestArc({ offsets, targets, weights }: Rows, from: number, to: number): number {
  let best = -1;
  for (let arc = offsets[from]; arc < offsets[from + 1]; arc++) {
    if (targets[arc] === to && (best < 0 || weights && weights[arc] < weights[best])) best = arc;
  }
  return best;
}
