import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { bothWays, type Rows } from "./rows.ts";

/**
 * Calls `visit` once for each three vertices that are all joined, in no set order. Directions, loops
 * and repeated edges are ignored. O(n + m√m).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const sums: number[] = [];
 * const graph = Graph.undirected(4, [[0, 1], [1, 2], [2, 3], [3, 1]]);
 * forEachTriangle(graph, (a, b, c) => sums.push(a + b + c));
 * assert.deepEqual(sums, [6]);
 * ```
 */
export function forEachTriangle(
  graph: ImplicitGraph<unknown>,
  visit: (a: number, b: number, c: number) => void,
): void {
  const { offsets, targets } = uphill(bothWays(rowsOf(graph))), size = offsets.length - 1;
  const nextTo = int32s(size).fill(-1);
  for (let a = 0; a < size; a++) {
    for (let arc = offsets[a]; arc < offsets[a + 1]; arc++) nextTo[targets[arc]] = a;
    for (let arc = offsets[a]; arc < offsets[a + 1]; arc++) {
      const b = targets[arc];
      for (let i = offsets[b], end = offsets[b + 1]; i < end; i++) {
        if (nextTo[targets[i]] === a) visit(a, b, targets[i]);
      }
    }
  }
}

// One arc for each joined pair, towards the greater degree. No row is then longer than √(2m).
function uphill({ size, offsets, targets }: Rows): Pick<Rows, "offsets" | "targets"> {
  const starts = int32s(size + 1), kept = int32s(targets.length >> 1);
  const nextTo = int32s(size).fill(-1);
  for (let v = 0, count = 0; v < size; starts[++v] = count) {
    for (let arc = offsets[v]; arc < offsets[v + 1]; arc++) {
      const to = targets[arc], rise = offsets[to + 1] - offsets[to] - (offsets[v + 1] - offsets[v]);
      if ((rise || to - v) > 0 && nextTo[to] !== v) nextTo[kept[count++] = to] = v;
    }
  }
  return { offsets: starts, targets: kept };
}
