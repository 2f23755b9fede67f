import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import { rowsOf } from "./graph.ts";
import type { ImplicitGraph } from "./implicit_graph.ts";
import { copyOf, type Rows, turnedRows } from "./rows.ts";

/**
 * For each vertex, the last other vertex that every path to it from `root` passes: its parent in the
 * dominator tree. That is `root` for the root itself, and -1 if there is no path. By Lengauer and
 * Tarjan's method, O(n + m log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Graph } from "./graph.ts";
 *
 * const graph = Graph.directed(5, [[0, 1], [1, 2], [0, 2], [2, 3]]);
 * assert.deepEqual([...dominators(graph, 0)], [0, 0, 0, 2, -1]);
 * ```
 */
export function dominators(graph: ImplicitGraph<unknown>, root: number): Int32Array {
  const rows = rowsOf(graph), { offsets, targets } = turnedRows(rows);
  checkIndex(root, rows.size);
  // From here on, a vertex goes by its place in the search.
  const { count, order, places, parents } = search(rows, root);
  const semis = int32s(count), best = int32s(count), dominator = int32s(count);
  const links = copyOf(parents), path = int32s(count);
  // Lists of the vertices that share a semidominator. The root, 0, is in none.
  const first = int32s(count), next = int32s(count);
  for (let v = 0; v < count; v++) semis[v] = best[v] = v;

  // Of `v` and its ancestors from `done` on, the one with the least semidominator.
  function lowest(v: number, done: number): number {
    let depth = 0;
    for (let u = v; links[u] >= done; u = links[u]) path[depth++] = u;
    while (depth > 0) {
      const u = path[--depth], above = links[u];
      if (semis[best[above]] < semis[best[u]]) best[u] = best[above];
      links[u] = links[above];
    }
    return best[v];
  }

  for (let v = count - 1; v > 0; v--) {
    for (let arc = offsets[order[v]], end = offsets[order[v] + 1]; arc < end; arc++) {
      const u = places[targets[arc]];
      if (u >= 0) semis[v] = Math.min(semis[v], semis[lowest(u, v + 1)]);
    }
    next[v] = first[semis[v]];
    first[semis[v]] = v;
    for (let u = first[parents[v]]; u > 0; u = next[u]) dominator[u] = lowest(u, v);
    first[parents[v]] = 0;
  }
  const result = new Int32Array(rows.size).fill(-1);
  for (let v = 0; v < count; v++) {
    const rival = dominator[v];
    dominator[v] = semis[rival] === semis[v] ? semis[v] : dominator[rival];
    result[order[v]] = order[dominator[v]];
  }
  return result;
}

// Numbers the vertices that `root` reaches, depth first. `parents` maps a place to a place.
function search(
  { size, offsets, targets }: Rows,
  root: number,
): { count: number; order: Int32Array; places: Int32Array; parents: Int32Array } {
  const order = int32s(size), places = int32s(size).fill(-1), parents = int32s(size);
  const next = copyOf(offsets);
  let count = 1;
  places[order[0] = root] = 0;
  parents[0] = -1;
  for (let place = 0; place >= 0;) {
    const v = order[place];
    if (next[v] === offsets[v + 1]) place = parents[place];
    else {
      const to = targets[next[v]++];
      if (places[to] >= 0) continue;
      parents[count] = place;
      place = places[order[count] = to] = count++;
    }
  }
  return { count, order, places, parents };
}
