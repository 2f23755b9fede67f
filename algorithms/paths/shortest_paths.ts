import { checkOptions } from "../internal/arguments.ts";
import { arrayLike, type Items } from "../internal/arrays.ts";
import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { ImplicitGraph } from "../graph/implicit_graph.ts";

/** Where a search starts: one vertex, or several. */
export type Sources = number | Items<number>;

/** A distance for each vertex. Those of bigints are in a plain array, which can hold `Infinity`. */
export type Distances<W = number> = W extends bigint ? (bigint | number)[] : Float64Array;

/** Options of `bfs`, `zeroOneBfs` and `dijkstra`. */
export interface SearchOptions<W = number> {
  /** Stops the search once this vertex is settled. Distances above the goal's may then be too high. */
  readonly goal?: number;
  /** Called as each vertex is settled, nearest first. */
  watch?(v: number, distance: W): void;
}

/** What a search found. */
export interface ShortestPaths<W = number> {
  /** The distance of each vertex from the nearest source, or `Infinity` if it was not reached. */
  readonly distances: Distances<W>;
  /** The vertices from a source to `v`, or `undefined` if it was not reached. O(its length). */
  pathTo(v: number): number[] | undefined;
}

/** The parent of a source. A vertex with any lower one has no path. */
export const SOURCE = -1;
/** The parent of a vertex that no search has come to. */
export const UNREACHED = -2;

/** Returns `sources` as a list, after checking that each is in `[0, size)`. */
export function listSources(sources: Sources, size: number): number[] {
  const given = typeof sources === "object" ? arrayLike(sources) : [sources], list = [];
  for (let i = 0; i < given.length; i++) {
    checkIndex(given[i], size);
    list.push(given[i]);
  }
  return list;
}

/** The `sources` that `graph` does not block. */
export function openSources(
  graph: Pick<ImplicitGraph, "size" | "isBlocked">,
  sources: Sources,
): number[] {
  const list = listSources(sources, graph.size);
  return graph.isBlocked ? list.filter((v) => !graph.isBlocked!(v)) : list;
}

/** The `goal` among `options`, once it is checked, or -1. */
export function goalOf(options: Pick<SearchOptions, "goal">, size: number): number {
  checkOptions(options, "goal", "watch");
  if (options.goal !== undefined) checkIndex(options.goal, size);
  return options.goal ?? -1;
}

/** The parents of `size` vertices before a search. */
export function noParents(size: number): Int32Array {
  return int32s(size).fill(UNREACHED);
}

/** The path that `parents` give from a source to `v`, if there is one. */
export function pathAlong(parents: Int32Array, v: number): number[] | undefined {
  checkIndex(v, parents.length);
  return parents[v] < SOURCE ? undefined : pathOf(v, (u) => parents[u]);
}

/** Wraps up a search. The result holds on to nothing else of it. */
export function shortestPaths(distances: Float64Array, parents: Int32Array): ShortestPaths {
  return { distances, pathTo: (v) => pathAlong(parents, v) };
}

/** The path that ends at `v`, found by following `parent` until it gives -1. */
export function pathOf(v: number, parent: (v: number) => number): number[] {
  const path = [];
  for (; v >= 0; v = parent(v)) path.push(v);
  return path.reverse();
}
