import { PriorityQueue } from "../collections/priority_queue.ts";
import { checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { Peeling } from "./peeling.ts";

/**
 * Orders the vertices of a directed graph so that every edge goes forward, or returns `undefined`
 * if it has a cycle. O(n + m), or O(n log n + m) for the `lexicographic`ally least such order.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.directed(4, [[2, 0], [3, 1]]);
 * assert.deepEqual([...topologicalSort(graph, { lexicographic: true })!], [2, 0, 3, 1]);
 * assert.equal(topologicalSort(Graph.directed(2, [[0, 1], [1, 0]])), undefined);
 * ```
 */
export function topologicalSort(
  graph: ImplicitGraph<unknown>,
  options: { lexicographic?: boolean } = {},
): Int32Array | undefined {
  // `graphs.map(topologicalSort)` passes an index.
  if (typeof options !== "number") checkOptions(options, "lexicographic");
  const rows = rowsOf(graph);
  if (!rows.directed) refuse("sort the graph topologically", "it is undirected");
  const peeling = new Peeling(rows, new Int32Array(rows.size), int32s(rows.size));
  if (options.lexicographic) removeLeastFirst(peeling);
  else peeling.removeAll();
  return peeling.freed === rows.size ? peeling.order : undefined;
}

function removeLeastFirst(peeling: Peeling): void {
  const { order } = peeling, heap = new PriorityQueue();
  for (let i = 0, queued = 0; i < peeling.freed; i++) {
    while (queued < peeling.freed) heap.push(order[queued++]);
    order[i] = heap.pop();
    peeling.remove(i, i + 1);
  }
}
