import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { copyOf, numberArcs } from "./rows.ts";

/** A cycle that repeats no vertex and no edge. `edges[i]` leads from `vertices[i]` to the next. */
export interface Cycle {
  readonly vertices: number[];
  readonly edges: number[];
}

/**
 * Finds a cycle in a directed or undirected graph, or returns `undefined`. A loop is a cycle, and
 * so are two undirected edges between the same vertices. The edges of an implicit graph are
 * directed, and numbered as it lists them from vertex 0 on. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const edges = [[0, 1], [1, 2], [0, 2]];
 * assert.equal(findCycle(Graph.directed(3, edges)), undefined);
 * assert.deepEqual(findCycle(Graph.undirected(3, edges))?.vertices, [0, 1, 2]);
 * ```
 */
export function findCycle(graph: ImplicitGraph<unknown>): Cycle | undefined {
  const rows = rowsOf(graph), { size, directed, offsets, targets } = rows;
  const edgeOf = numberArcs(rows, int32s(targets.length));
  const UNSEEN = 0, ON_PATH = 1, DONE = 2;
  // The search's path. Each vertex on it left by the arc just before its `next`.
  const path = int32s(size), next = copyOf(offsets), states = int32s(size);
  for (let start = 0; start < size; start++) {
    if (states[start] !== UNSEEN) continue;
    states[path[0] = start] = ON_PATH;
    for (let depth = 0; depth >= 0;) {
      const v = path[depth];
      if (next[v] === offsets[v + 1]) {
        states[path[depth--]] = DONE;
        continue;
      }
      const arc = next[v]++, to = targets[arc];
      if (!directed && depth > 0 && edgeOf[arc] === edgeOf[next[path[depth - 1]] - 1]) continue;
      if (states[to] === UNSEEN) states[path[++depth] = to] = ON_PATH;
      else if (states[to] === ON_PATH) {
        const vertices = [];
        for (let i = path.indexOf(to); i <= depth; i++) vertices.push(path[i]);
        return { vertices, edges: vertices.map((u) => edgeOf[next[u] - 1]) };
      }
    }
  }
  return undefined;
}
