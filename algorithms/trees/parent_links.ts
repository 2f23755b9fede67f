import { refuse } from "../internal/checks.ts";
import type { EdgeColumns } from "../graph/edges.ts";
import { int32s } from "../internal/slab.ts";

/**
 * Finds the edge from each vertex to its parent (-1 for the root), and that parent. O(n).
 *
 * It peels leaves, so it needs no adjacency lists: a vertex keeps the XOR of its neighbours and of
 * its edges, and once it is a leaf these are its parent and the edge to it.
 */
export function linkParents(
  size: number,
  { from, to }: EdgeColumns,
  root: number,
): { parents: Int32Array; parentEdges: Int32Array } {
  if (from.length !== size - 1) {
    refuse("build a tree", `${size} vertices need ${size - 1} edges, not ${from.length}`);
  }
  const parents = int32s(size), parentEdges = int32s(size);
  const degrees = int32s(size);
  const toggle = (v: number, neighbor: number, edge: number, change: number): void => {
    parents[v] ^= neighbor;
    parentEdges[v] ^= edge;
    degrees[v] += change;
  };
  for (let i = 0; i < from.length; i++) {
    toggle(from[i], to[i], i, 1);
    toggle(to[i], from[i], i, 1);
  }
  let peeled = 0;
  for (let start = 0; start < size; start++) {
    for (let v = start; v !== root && degrees[v] === 1; v = parents[v]) {
      degrees[v] = 0;
      toggle(parents[v], v, parentEdges[v], -1);
      peeled++;
    }
  }
  if (peeled < size - 1) refuse("build a tree", "the edges form a cycle and leave vertices apart");
  parents[root] = parentEdges[root] = -1;
  return { parents, parentEdges };
}
