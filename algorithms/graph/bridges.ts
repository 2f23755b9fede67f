import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { Components } from "./components.ts";
import { rowsOf, storedRows } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { lowLinks } from "./low_links.ts";
import { bothWays, edgesOf, type Rows } from "./rows.ts";

/**
 * Finds the edges of an undirected graph that lie on no cycle, as indices in increasing order. In an
 * implicit graph, such as a grid, an edge and its opposite are one, with the index of the first.
 * O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * assert.deepEqual(bridges(Graph.undirected(4, [[0, 1], [1, 2], [2, 0], [2, 3]])), [3]);
 * ```
 */
export function bridges(graph: ImplicitGraph<unknown>): number[] {
  const rows = rowsOf(graph), { count, ids } = twoEdgeIds(graph, rows);
  const { from, to } = edgesOf(rows), listed = int32s(count), found = [];
  for (let i = 0; i < from.length; i++) {
    // Each bridge is the one way into the later of its components.
    const a = ids[from[i]], b = ids[to[i]];
    if (a !== b && listed[Math.max(a, b)]++ === 0) found.push(i);
  }
  return found;
}

/**
 * Finds the components that are left when the {@link bridges} are removed. Each is joined by a bridge
 * to at most one earlier component. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.undirected(3, [[0, 1], [1, 0], [1, 2]]);
 * assert.deepEqual(twoEdgeConnectedComponents(graph).groups(), [[0, 1], [2]]);
 * ```
 */
export function twoEdgeConnectedComponents(graph: ImplicitGraph<unknown>): Components {
  const { count, ids } = twoEdgeIds(graph, rowsOf(graph));
  return new Components(count, ids);
}

function twoEdgeIds(graph: ImplicitGraph<unknown>, rows: Rows): { count: number; ids: Int32Array } {
  // Whether two opposite edges of a directed graph are one road or two, only its author knows.
  if (storedRows(graph)?.directed) {
    refuse("find bridges", "the graph is directed; build it with Graph.undirected");
  }
  const { size } = rows, ids = int32s(size), joined = bothWays(rows);
  const { order, parents, depths, lows } = lowLinks(joined);
  let count = 0;
  for (let i = 0; i < size; i++) {
    const v = order[i], parent = parents[v];
    ids[v] = lows[v] === depths[v] && !isDoubled(rows, joined, v, parent) ? count++ : ids[parent];
  }
  return { count, ids };
}

// Whether two arcs go the same way between `v` and its parent, and so are a cycle.
function isDoubled(rows: Rows, joined: Rows, v: number, parent: number): boolean {
  const up = countArcs(rows, v, parent);
  return up > 1 || rows.directed && countArcs(joined, v, parent) - up > 1;
}

function countArcs({ offsets, targets }: Rows, from: number, to: number): number {
  let count = 0;
  for (let arc = offsets[from]; arc < offsets[from + 1]; arc++) if (targets[arc] === to) count++;
  return count;
}
