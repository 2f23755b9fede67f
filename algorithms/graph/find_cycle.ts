import type { Graph } from "./graph.ts";

/** A cycle that repeats no vertex and no edge. `edges[i]` leads from `vertices[i]` to the next. */
export interface Cycle {
  readonly vertices: number[];
  readonly edges: number[];
}

/**
 * Finds a cycle in a directed or undirected graph, or returns `undefined`. A loop is a cycle, and
 * so are two undirected edges between the same vertices. O(n + m).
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
export function findCycle(graph: Graph): Cycle | undefined {
  const { size, directed, offsets, targets } = graph, edgeOf = graph.edgeIndices();
  const UNSEEN = 0, ON_PATH = 1, DONE = 2;
  // The search's path. Each vertex on it left by the arc just before its `next`.
  const path = new Int32Array(size), next = offsets.slice(), states = new Uint8Array(size);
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
        const vertices = Array.from(path.subarray(path.indexOf(to), depth + 1));
        return { vertices, edges: vertices.map((u) => edgeOf[next[u] - 1]) };
      }
    }
  }
  return undefined;
}
