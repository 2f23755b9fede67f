import {
  type Grid,
  gridBfs,
  gridDfs,
  type GridSearchOptions,
  type ShortestPaths,
} from "../../../mod.ts";
import { LIMITS } from "../limits.ts";
import type { Frontier } from "../page/data.ts";

/** An input of ABC007 C. */
export interface GridMap {
  readonly grid: Grid;
  readonly start: number;
  readonly goal: number;
}

/** One of the searches that the solvers run. */
export interface GridSearch {
  readonly title: string;
  readonly frontier: Frontier;
  readonly run: typeof gridBfs;
}

export const BFS: GridSearch = { title: "Breadth-first search", frontier: "queue", run: gridBfs };
export const DFS: GridSearch = { title: "Depth-first search", frontier: "stack", run: gridDfs };

/** How a search ended. */
export interface Outcome {
  /** The fewest steps to the goal, or -1. */
  readonly answer: number;
  /** The cells of a shortest path; none if there is no path. */
  readonly path: number[];
  readonly distances: Float64Array;
  /** How many steps it took, or null if it was stopped at the limit. */
  readonly steps: number | null;
}

/** Sees a step, as `watch` does, and returns whether it wants to see the next. */
export type Watcher = (...step: Parameters<NonNullable<GridSearchOptions["watch"]>>) => boolean;

class Stopped extends Error {}

/**
 * Runs `search` to its end, and shows `watcher` its first steps. If it takes too many it is stopped,
 * and the result comes from BFS, which finds the same distances.
 */
export function watchSearch(search: GridSearch, map: GridMap, watcher: Watcher): Outcome {
  const { grid, start, goal } = map;
  let steps = 0, watching = true, found: ShortestPaths;
  try {
    found = search.run(grid, start, {
      watch(cell, distance, added, frontier): void {
        if (++steps > LIMITS.searchSteps) throw new Stopped();
        watching &&= watcher(cell, distance, added, frontier);
      },
    });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    found = gridBfs(grid, start);
  }
  const path = found.pathTo(goal) ?? [];
  return {
    answer: path.length - 1,
    path,
    distances: found.distances,
    steps: steps > LIMITS.searchSteps ? null : steps,
  };
}

/** A step, with the whole frontier after it, oldest first. */
export interface ListedStep {
  readonly cell: number;
  readonly distance: number;
  readonly frontier: number[];
}

/** Runs `search`, and lists its steps for as long as their frontiers hold `mostCells` in all. */
export function listSteps(
  search: GridSearch,
  map: GridMap,
  mostCells: number,
): Outcome & { listed: ListedStep[]; cut: boolean } {
  const listed: ListedStep[] = [];
  let cells = 0;
  const outcome = watchSearch(search, map, (cell, distance, _added, listFrontier) => {
    const frontier = listFrontier();
    if ((cells += frontier.length) > mostCells) return false;
    return listed.push({ cell, distance, frontier }) < LIMITS.traceSteps;
  });
  return { ...outcome, listed, cut: listed.length !== outcome.steps };
}

/** The distances by row, with -1 for walls and cells that were not reached. */
export function distanceRows({ height, width }: Grid, distances: Float64Array): number[][] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(
      distances.subarray(y * width, (y + 1) * width),
      (distance) => distance < Infinity ? distance : -1,
    ));
}
