import { checkIndex } from "../internal/checks.ts";

/** Where a search starts: one vertex, or several. */
export type Sources = number | ArrayLike<number>;

/** Options of `bfs`, `zeroOneBfs` and `dijkstra`. */
export interface SearchOptions {
  /** Stops the search once this vertex is settled. Distances above the goal's may then be too high. */
  readonly goal?: number;
  /** Called as each vertex is settled, nearest first. */
  watch?(v: number, distance: number): void;
}

/** What a search found. */
export interface ShortestPaths {
  /** The distance of each vertex from the nearest source, or `Infinity` if it was not reached. */
  readonly distances: Float64Array;
  /** The vertices from a source to `v`, or `undefined` if it was not reached. O(its length). */
  pathTo(v: number): number[] | undefined;
}

/** Returns `sources` as a list, after checking that each is in `[0, size)`. */
export function listSources(sources: Sources, size: number): number[] {
  const list = typeof sources === "object" ? Array.from(sources) : [sources];
  for (const source of list) checkIndex(source, size);
  return list;
}

/** Wraps up a search. `parent(v)` is the vertex before `v` on its path, or -1 for a source. */
export function shortestPaths(
  distances: Float64Array,
  parent: (v: number) => number,
): ShortestPaths {
  return {
    distances,
    pathTo(v: number): number[] | undefined {
      checkIndex(v, distances.length);
      return distances[v] === Infinity ? undefined : pathOf(v, parent);
    },
  };
}

/** The path that ends at `v`, found by following `parent` until it gives -1. */
export function pathOf(v: number, parent: (v: number) => number): number[] {
  const path = [];
  for (; v >= 0; v = parent(v)) path.push(v);
  return path.reverse();
}
