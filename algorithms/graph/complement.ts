import { int32s } from "../internal/slab.ts";
import { Components } from "./components.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { bothWays } from "./rows.ts";

/**
 * Finds the connected components of the graph that joins just the pairs which `graph` does not,
 * numbered in the order of their least vertices. The directions of edges are ignored. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.undirected(3, [[0, 1], [1, 2]]);
 * assert.deepEqual(complementComponents(graph).groups(), [[0, 2], [1]]);
 * ```
 */
export function complementComponents(graph: ImplicitGraph<unknown>): Components {
  const { size, offsets, targets } = bothWays(rowsOf(graph));
  const ids = int32s(size), queue = int32s(size), nextTo = int32s(size).fill(-1);
  // The unseen vertices, the least last. One stays only for an edge, which pays for the look at it.
  const unseen = int32s(size);
  for (let i = 0; i < size; i++) unseen[i] = size - 1 - i;
  let count = 0;
  for (let left = size; left > 0; count++) {
    ids[queue[0] = unseen[--left]] = count;
    for (let head = 0, tail = 1; head < tail && left > 0; head++) {
      const v = queue[head];
      for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) nextTo[targets[arc]] = v;
      let kept = 0;
      for (let i = 0; i < left; i++) {
        const u = unseen[i];
        if (nextTo[u] === v) unseen[kept++] = u;
        else ids[queue[tail++] = u] = count;
      }
      left = kept;
    }
  }
  return new Components(count, ids);
}
