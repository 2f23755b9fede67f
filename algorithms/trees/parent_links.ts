import { refuse } from "../internal/checks.ts";
import type { EdgeColumns } from "../graph/graph.ts";
import { touched } from "../internal/touched.ts";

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
  const parents = new Int32Array(size), parentEdges = new Int32Array(size);
  const degrees = new Int32Array(size);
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

/** Lists the vertices so that each comes after its parent, and finds their depths. O(n). */
export function orderTopDown(
  parents: Int32Array,
  root: number,
): { order: Int32Array; depths: Int32Array } {
  const size = parents.length, order = new Int32Array(size), depths = touched(new Int32Array(size));
  order[0] = root;
  // The unlisted ancestors of a vertex, those still at depth 0, wait at the far end of `order`.
  for (let start = 0, listed = 1; start < size; start++) {
    let waiting = size, v = start;
    for (; v !== root && depths[v] === 0; v = parents[v]) {
      if (waiting === listed) refuse("build a tree", `vertex ${v} is its own ancestor`);
      order[--waiting] = v;
    }
    for (let depth = depths[v]; waiting < size; waiting++) {
      depths[order[listed++] = order[waiting]] = ++depth;
    }
  }
  return { order, depths };
}
