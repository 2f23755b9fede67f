import { UnionFind } from "../collections/union_find.ts";
import { checkIndex, exact } from "../internal/checks.ts";
import { bytes, cells, int32s } from "../internal/slab.ts";
import { fit, small } from "../internal/wide.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { checkFinite, numberArcs, type Rows, turnedArcs } from "./rows.ts";

/** A spanning tree whose edges lead away from its root. */
export interface Arborescence<W = number> {
  readonly weight: W;
  /** The parent of each vertex, and -1 for the root. */
  readonly parents: Int32Array;
  /** The index of the edge into each vertex, and -1 for the root. */
  readonly edges: Int32Array;
}

/**
 * Finds the lightest edges by which `root` reaches every vertex, or returns `undefined`. Weights may
 * be negative. It throws if a running total of numbers passes 2^53 - 1 in size; one of bigints has no
 * limit. By Chu, Liu and Edmonds' method, O(n + m log m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.directed(3, [[0, 1, 9], [0, 2, 5], [2, 1, 2], [1, 2, 1]]);
 * const { weight, parents } = minimumArborescence(graph, 0)!;
 * assert.deepEqual([weight, [...parents]], [7, [-1, 2, 0]]);
 * ```
 */
export function minimumArborescence<W = number>(
  graph: ImplicitGraph<W>,
  root: number,
): Arborescence<W> | undefined {
  const rows = rowsOf(graph), { size, wide, targets, weights } = rows;
  checkIndex(root, size);
  checkFinite(rows);
  const sources = turnedArcs(rows).to, nesting = contract(rows, sources, root);
  if (!nesting) return undefined;
  const { count, entries, outer } = nesting, edgeOf = numberArcs(rows, int32s(targets.length));
  const parents = new Int32Array(size).fill(-1), edges = parents.slice(), entered = bytes(count);
  let weight = small(wide, 0);
  // The arc into a cycle takes the place of those into the nodes around its target.
  for (let node = count - 1; node >= 0; node--) {
    if (node === root || entered[node]) continue;
    const arc = entries[node], v = targets[arc];
    for (let inner = v; inner !== node; inner = outer[inner]) entered[inner] = 1;
    parents[v] = sources[arc];
    edges[v] = edgeOf[arc];
    weight += weights ? weights[arc] : 1;
    if (!wide) exact(weight);
  }
  return { weight: weight as W, parents, edges };
}

// Follows the lightest arcs backwards, and makes a new node of each cycle. Gives the number of nodes,
// the lightest arc into each, and the cycle that it is part of.
function contract(
  rows: Rows,
  sources: ArrayLike<number>,
  root: number,
): { count: number; entries: Int32Array; outer: Int32Array } | undefined {
  const { size, targets } = rows, heaps = new ArcHeaps(rows), groups = new UnionFind(2 * size);
  const tops = int32s(2 * size).fill(-1), entries = int32s(2 * size), outer = int32s(2 * size);
  // By leader, its outermost node; by node, the vertex whose walk came to it, plus 1.
  const nodes = int32s(2 * size), walks = int32s(2 * size);
  const behind = (arc: number): number => nodes[groups.leader(sources[arc])];
  for (let v = 0; v < size; v++) nodes[v] = v;
  for (let arc = 0; arc < targets.length; arc++) {
    tops[targets[arc]] = heaps.meld(tops[targets[arc]], arc);
  }
  walks[root] = -1;
  let count = size;
  for (let start = 0; start < size; start++) {
    for (let node = start; walks[node] === 0;) {
      let arc = tops[node];
      while (arc >= 0 && behind(arc) === node) arc = heaps.pop(arc, false);
      if (arc < 0) return undefined;
      tops[node] = heaps.pop(entries[node] = arc, true);
      walks[node] = start + 1;
      node = behind(arc);
      if (walks[node] !== start + 1) continue;
      const cycle = count++;
      for (; node !== cycle; node = behind(entries[node])) {
        tops[outer[node] = cycle] = heaps.meld(tops[cycle], tops[node]);
        groups.merge(cycle, node);
        nodes[groups.leader(cycle)] = cycle;
      }
    }
  }
  return { count, entries, outer };
}

// Pairing heaps of arcs, each known by its top, or -1. Below a top, a key is the excess over the
// parent's, so a whole heap is lowered at no cost.
class ArcHeaps {
  readonly #keys: Float64Array;
  readonly #children: Int32Array;
  readonly #siblings: Int32Array;

  constructor({ wide, targets, weights }: Rows) {
    this.#keys = cells(wide, targets.length);
    if (weights) this.#keys.set(weights);
    this.#children = int32s(targets.length).fill(-1);
    this.#siblings = int32s(targets.length);
  }

  meld(a: number, b: number): number {
    if (a < 0 || b < 0) return a < 0 ? b : a;
    const keys = this.#keys, top = keys[b] < keys[a] ? b : a, under = a ^ b ^ top;
    keys[under] = fit(keys[under] - keys[top]);
    this.#siblings[under] = this.#children[top];
    this.#children[top] = under;
    return top;
  }

  /** The heap without `top`. If `lowered`, the key of `top` is taken off all that are left. */
  pop(top: number, lowered: boolean): number {
    const siblings = this.#siblings;
    let pairs = -1, rest = -1;
    for (let a = this.#children[top]; a >= 0;) {
      const b = siblings[a], after = b < 0 ? -1 : siblings[b], pair = this.meld(a, b);
      siblings[pair] = pairs;
      pairs = pair;
      a = after;
    }
    while (pairs >= 0) {
      const pair = pairs;
      pairs = siblings[pair];
      rest = this.meld(rest, pair);
    }
    if (rest >= 0 && !lowered) this.#keys[rest] = fit(this.#keys[rest] + this.#keys[top]);
    return rest;
  }
}
