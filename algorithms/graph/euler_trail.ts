import { checkOptions, type Optional, optional } from "../internal/arguments.ts";
import { checkIndex } from "../internal/checks.ts";
import { bytes, int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { copyOf, numberArcs, type Rows } from "./rows.ts";

/** A walk that repeats no edge. `edges[i]` leads from `vertices[i]` to `vertices[i + 1]`. */
export interface Trail {
  readonly vertices: number[];
  readonly edges: number[];
}

/**
 * Finds a walk that takes every edge of a directed or undirected graph once, from `start` if that is
 * given, or returns `undefined`. It ends where it began if any such walk does. O(n + m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.directed(3, [[0, 1], [2, 0], [0, 0]]);
 * assert.deepEqual(eulerTrail(graph), { vertices: [2, 0, 0, 1], edges: [1, 2, 0] });
 * assert.equal(eulerTrail(graph, { start: 0 }), undefined);
 * ```
 */
export function eulerTrail(
  graph: ImplicitGraph<unknown>,
  ...rest: Optional<{ readonly start?: number }>
): Trail | undefined {
  const rows = rowsOf(graph), options = optional(graph, rest) ?? {};
  checkOptions(options, "start");
  if ("start" in options) checkIndex(options.start!, rows.size);
  if (rows.size === 0) return { vertices: [], edges: [] };
  const starts = openStarts(rows), start = options.start ?? starts[0] ?? rows.from[0] ?? 0;
  const possible = starts.length === 0 ||
    starts.length === (rows.directed ? 1 : 2) && starts.includes(start);
  return possible ? walk(rows, start) : undefined;
}

// The vertices that are left more often than entered, each as many times; or those of odd degree.
function openStarts({ size, directed, offsets, targets }: Rows): number[] {
  const entered = int32s(size), starts = [];
  for (let arc = 0; directed && arc < targets.length; arc++) entered[targets[arc]]++;
  for (let v = 0; v < size && starts.length < 3; v++) {
    const degree = offsets[v + 1] - offsets[v];
    for (let k = directed ? degree - entered[v] : degree & 1; k > 0; k--) starts.push(v);
  }
  return starts;
}

// Hierholzer's method. The stack grows from the start of the trail, and what is final from its end.
function walk(rows: Rows, start: number): Trail | undefined {
  const { offsets, targets } = rows, m = rows.from.length;
  const edgeOf = numberArcs(rows, int32s(targets.length)), next = copyOf(offsets), used = bytes(m);
  const vertices = new Array<number>(m + 1).fill(start), edges = new Array<number>(m).fill(0);
  let last = m;
  for (let top = 0; top < last;) {
    const v = vertices[top], end = offsets[v + 1];
    let arc = next[v];
    while (arc < end && used[edgeOf[arc]]) arc++;
    next[v] = arc;
    if (arc < end) {
      used[edges[top] = edgeOf[arc]] = 1;
      vertices[++top] = targets[arc];
    } else if (top === 0) return undefined;
    else {
      vertices[last] = v;
      edges[--last] = edges[--top];
    }
  }
  return { vertices, edges };
}
