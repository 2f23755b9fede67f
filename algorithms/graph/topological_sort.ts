import { PriorityQueue } from "../collections/priority_queue.ts";
import { checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";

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
  const { size, directed, offsets, targets } = rowsOf(graph);
  if (!directed) refuse("sort the graph topologically", "it is undirected");
  const order = new Int32Array(size), inDegrees = int32s(size);
  for (let arc = 0; arc < targets.length; arc++) inDegrees[targets[arc]]++;
  // The vertices that are ready wait in the heap, or else in the part of `order` not yet reached.
  const heap = options.lexicographic ? new PriorityQueue() : undefined;
  let released = 0;
  const release = (v: number): void => {
    order[released++] = v;
    heap?.push(v);
  };
  for (let v = 0; v < size; v++) if (inDegrees[v] === 0) release(v);
  for (let i = 0; i < released; i++) {
    if (heap) order[i] = heap.pop();
    const v = order[i];
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      if (--inDegrees[targets[arc]] === 0) release(targets[arc]);
    }
  }
  return released === size ? order : undefined;
}
