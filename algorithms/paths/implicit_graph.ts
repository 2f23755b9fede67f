import { checkSize } from "../internal/checks.ts";
import type { Graph } from "../graph/graph.ts";

/** Takes one edge out of a vertex. Its weight is 1 unless one is given. */
export type Visit = (to: number, weight?: number) => void;

/** A graph that is never listed in full. Its vertices are the integers in `[0, size)`. */
export interface ImplicitGraph {
  readonly size: number;
  /** A promise that every weight is an integer up to this, which lets Dijkstra use buckets. */
  readonly maxWeight?: number;
  /** Calls `visit` for each edge out of `v`. */
  edgesFrom(v: number, visit: Visit): void;
}

/** Returns `graph` in the one form that the searches walk. O(1). */
export function asImplicit(graph: Graph | ImplicitGraph): ImplicitGraph {
  checkSize(graph.size);
  if ("edgesFrom" in graph) return graph;
  const { size, offsets, targets, weights } = graph;
  return {
    size,
    edgesFrom(v: number, visit: Visit): void {
      for (let arc = offsets[v], end = offsets[v + 1]; arc < end; arc++) {
        visit(targets[arc], weights ? weights[arc] : 1);
      }
    },
  };
}
