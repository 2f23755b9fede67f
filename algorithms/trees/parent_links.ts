import { refuse } from "../internal/checks.ts";
import type { EdgeColumns } from "../graph/edges.ts";
import { int32s } from "../internal/slab.ts";
import { touched } from "../internal/touched.ts";

type Column = ArrayLike<number>;

/**
 * Finds the parent of each vertex and the edge to it (-1 for the root), and an order in which each
 * vertex comes after its parent. O(n).
 *
 * It peels leaves, so it needs no adjacency lists: a vertex keeps the XOR of its neighbours, and once
 * it is a leaf that is its parent.
 */
export function linkParents(
  size: number,
  { from, to }: EdgeColumns,
  root: number,
): { parents: Int32Array; parentEdges: Int32Array; order: Int32Array } {
  if (from.length !== size - 1) {
    refuse("build a tree", `${size} vertices need ${size - 1} edges, not ${from.length}`);
  }
  const parents = touched(int32s(size)), degrees = touched(int32s(size)), order = int32s(size);
  addNeighbors(from, to, parents, degrees);
  addNeighbors(to, from, parents, degrees);
  // The root never becomes a leaf.
  degrees[root] += 2;
  if (peelLeaves(parents, degrees, order, listLeaves(degrees, order)) > 0) {
    refuse("build a tree", "the edges form a cycle and leave vertices apart");
  }
  const parentEdges = degrees;
  parents[order[0] = root] = parentEdges[root] = -1;
  findEdges(from, to, parents, parentEdges);
  return { parents, parentEdges, order };
}

function addNeighbors(ends: Column, others: Column, xors: Int32Array, degrees: Int32Array): void {
  for (let i = 0; i < ends.length; i++) {
    xors[ends[i]] ^= others[i];
    degrees[ends[i]]++;
  }
}

// Leaves queue up in `order` from its end. This and the next return its last free slot. They have no
// branch on what they read, so their cache misses overlap.
function listLeaves(degrees: Int32Array, order: Int32Array): number {
  let free = order.length - 1;
  for (let v = 0; v < degrees.length; v++) {
    order[free] = v;
    free -= +(degrees[v] === 1);
  }
  return free;
}

function peelLeaves(
  xors: Int32Array,
  degrees: Int32Array,
  order: Int32Array,
  free: number,
): number {
  for (let i = order.length - 1; i > free; i--) {
    const v = order[i], parent = xors[v];
    // Of two leaves that are joined only to each other, the second has no parent.
    if (degrees[v] === 0) return i;
    xors[order[free] = parent] ^= v;
    free -= +(--degrees[parent] === 1);
  }
  return free;
}

function findEdges(from: Column, to: Column, parents: Int32Array, edges: Int32Array): void {
  for (let i = 0; i < from.length; i++) {
    const u = from[i], v = to[i];
    edges[v ^ (u ^ v) & 0 - +(parents[u] === v)] = i;
  }
}
