import { int32s } from "../internal/slab.ts";
import { copyOf, type Rows } from "./rows.ts";

/** A depth-first forest of an undirected graph, from which its bridges and blocks are read. */
export interface LowLinks {
  /** The vertices, each after its parent. */
  readonly order: Int32Array;
  /** The parent of each vertex, or -1. */
  readonly parents: Int32Array;
  /** The depth of each vertex. A root has 1. */
  readonly depths: Int32Array;
  /** The least depth in or next to each subtree, leaving out the arcs from a child to its parent. */
  readonly lows: Int32Array;
}

/** Searches undirected `rows`. O(n + m). */
export function lowLinks({ size, offsets, targets }: Rows): LowLinks {
  const order = int32s(size), parents = int32s(size), depths = int32s(size), lows = int32s(size);
  const next = copyOf(offsets);
  for (let root = 0, seen = 0; root < size; root++) {
    if (depths[root] !== 0) continue;
    parents[order[seen++] = root] = -1;
    lows[root] = depths[root] = 1;
    for (let v = root; v >= 0;) {
      const parent = parents[v], end = offsets[v + 1];
      let arc = next[v], low = lows[v];
      for (; arc < end; arc++) {
        const depth = depths[targets[arc]];
        if (depth === 0) break;
        if (depth < low && targets[arc] !== parent) low = depth;
      }
      lows[v] = low;
      if (arc < end) {
        const child = order[seen++] = targets[arc];
        next[v] = arc + 1;
        parents[child] = v;
        lows[child] = depths[child] = depths[v] + 1;
        v = child;
      } else {
        if (parent >= 0 && low < lows[parent]) lows[parent] = low;
        v = parent;
      }
    }
  }
  return { order, parents, depths, lows };
}
