import { Components } from "./components.ts";
import type { Graph } from "./graph.ts";

/**
 * Finds the strongly connected components, numbered in topological order: no edge leads to an
 * earlier one. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.directed(3, [[2, 0], [0, 1], [1, 0]]);
 * assert.deepEqual(stronglyConnectedComponents(graph).groups(), [[2], [0, 1]]);
 * ```
 */
export function stronglyConnectedComponents(graph: Graph): Components {
  const { size } = graph, marks = new Int32Array(size), count = markComponents(graph, marks);
  for (let v = 0; v < size; v++) marks[v] += count - 2 * size;
  return new Components(count, marks);
}

// Tarjan's search with one mark per vertex: 0 until it is seen, then its place on the stack of open
// vertices, from 1, and at last its component, counted down from 2n - 1 so as to exceed every place.
function markComponents({ size, offsets, targets }: Graph, marks: Int32Array): number {
  const open = new Int32Array(size + 1), frames = new Int32Array(3 * size);
  let count = 0;
  for (let start = 0; start < size; start++) {
    if (marks[start] !== 0) continue;
    // `low` is the least place that the search from `v` has reached.
    let v = start, arc = offsets[v], low = 1, opened = 1, depth = 0;
    marks[open[1] = v] = 1;
    for (;;) {
      if (arc < offsets[v + 1]) {
        const to = targets[arc++], mark = marks[to];
        if (mark !== 0) {
          low = Math.min(low, mark);
          continue;
        }
        frames[depth++] = v;
        frames[depth++] = arc;
        frames[depth++] = low;
        v = open[++opened] = to;
        arc = offsets[v];
        low = marks[v] = opened;
        continue;
      }
      if (low === marks[v]) {
        count++;
        while (opened >= low) marks[open[opened--]] = 2 * size - count;
      }
      if (depth === 0) break;
      low = Math.min(low, frames[--depth]);
      arc = frames[--depth];
      v = frames[--depth];
    }
  }
  return count;
}
