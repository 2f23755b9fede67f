import type { Grid } from "./grid.ts";
import { type ShortestPaths, shortestPaths } from "../paths/shortest_paths.ts";

/** Options of {@link gridBfs} and {@link gridDfs}. */
export interface GridSearchOptions {
  /** The character that cannot be entered. By default, `#`. */
  readonly wall?: string;
  /**
   * Called after each step, in which the search takes `cell` from its frontier and adds the
   * neighbours that it has found a shorter way to. `frontier()` lists the frontier, oldest first,
   * and is valid only during the call. The last `added` cells of it are new, at `distance + 1`.
   */
  watch?(cell: number, distance: number, added: number, frontier: () => number[]): void;
}

/** Wraps up a search of a grid, where each cell on a path has a neighbour that is one step nearer. */
export function gridPaths({ width }: Grid, distances: Float64Array): ShortestPaths {
  return shortestPaths(distances, (cell) => {
    const x = cell % width, nearer = distances[cell] - 1;
    if (x > 0 && distances[cell - 1] === nearer) return cell - 1;
    if (x + 1 < width && distances[cell + 1] === nearer) return cell + 1;
    if (distances[cell - width] === nearer) return cell - width;
    return nearer < 0 ? -1 : cell + width;
  });
}
