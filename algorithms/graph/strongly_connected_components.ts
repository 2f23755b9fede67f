import { int32s } from "../internal/slab.ts";
import { Components } from "./components.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { Peeling } from "./peeling.ts";
import type { Rows } from "./rows.ts";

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
export function stronglyConnectedComponents(graph: ImplicitGraph<unknown>): Components {
  const { count, ids } = strongIds(rowsOf(graph));
  return new Components(count, ids);
}

/** The number of strong components, and that of each vertex. */
export function strongIds(rows: Rows): { count: number; ids: Int32Array } {
  // Peeling is several times as fast as the search, and on a sparse graph it leaves little.
  const marks = new Int32Array(rows.size);
  const { order, freed } = new Peeling(rows, int32s(rows.size), marks).removeAll();
  let count = freed;
  if (freed < rows.size) {
    markUnseen(rows, marks);
    count += markComponents(rows, marks);
    for (let v = 0; v < marks.length; v++) marks[v] = count - marks[v];
  }
  for (let i = 0; i < freed; i++) marks[order[i]] = i;
  return { count, ids: marks };
}

// A vertex has one mark, which is 0 if it was peeled. Until it is seen, it is negative: its first arc,
// complemented. Then it is its place on the stack of open vertices, which grows down from n, and at
// last its component, counted from 1. Open places exceed all other marks, and the oldest is the greatest.
function markUnseen({ size, offsets }: Rows, inDegrees: Int32Array): void {
  for (let v = 0; v < size; v++) inDegrees[v] = ~offsets[v] & -inDegrees[v] >> 31;
}

// Tarjan's search. `reach` is the greatest mark that it has met under the current vertex.
function markComponents({ size, offsets, targets }: Rows, marks: Int32Array): number {
  const open = int32s(size + 1);
  // Vertices to try. Under those of each vertex lie its parent's `reach` and its own place, negated.
  const tasks = int32s(targets.length + 2 * size + 1);
  let count = 0, free = size, top = 0, reach = 0;
  for (let start = 0; top > 0 || start < size;) {
    const task = top > 0 ? tasks[--top] : start++;
    if (task < 0) {
      if (reach === -task) {
        count++;
        while (free < reach) marks[open[++free]] = count;
      }
      reach = larger(reach, tasks[--top]);
    } else if (marks[task] < 0) {
      const first = ~marks[task], end = offsets[task + 1];
      tasks[top++] = reach;
      tasks[top++] = -free;
      open[free] = task;
      reach = marks[task] = free--;
      // The search mostly waits for memory. With no branch on the marks, their cache misses overlap,
      // and a read beside each target's own arcs, into a spare slot, fetches those ahead of need.
      for (let arc = first; arc < end; arc++) {
        const mark = marks[tasks[top] = targets[arc]];
        tasks[top + 1] = targets[larger(~mark - 1, 0)];
        top += mark >>> 31;
        reach = larger(reach, mark);
      }
    }
  }
  return count;
}

// `Math.max` for marks, without its branch.
function larger(a: number, b: number): number {
  return a - (a - b & a - b >> 31);
}
