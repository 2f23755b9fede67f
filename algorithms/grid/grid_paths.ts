import { checkIndex } from "../internal/checks.ts";
import { bytes } from "../internal/slab.ts";
import { pathOf, type ShortestPaths } from "../paths/shortest_paths.ts";
import type { Grid } from "./grid.ts";
import type { WallOptions } from "./walls.ts";

/** Options of {@link gridBfs} and {@link gridDfs}. */
export interface GridSearchOptions extends WallOptions {
  /**
   * Called after each step, in which the search takes `cell` from its frontier and adds the
   * neighbours that it has found a shorter way to. `frontier()` lists the frontier, oldest first,
   * and is valid only during the call. The last `added` cells of it are new, at `distance + 1`.
   */
  watch?(cell: number, distance: number, added: number, frontier: () => number[]): void;
}

// A cell's mark is 0 if it was not reached, and else REACHED with its distance modulo 4, and with SOURCE
// if that is 0. The distances of neighbours differ by at most 1, so marks tell which is nearer.
const REACHED = 4, SOURCE = 8;

/** Wraps up a search of a grid. Paths follow marks of their own, so `distances` is the caller's. */
export function gridPaths({ width }: Grid, distances: Float64Array): ShortestPaths {
  const marks = marksOf(distances);
  return { distances, pathTo: (cell) => pathByMarks(marks, width, cell) };
}

function pathByMarks(marks: Uint8Array, width: number, goal: number): number[] | undefined {
  checkIndex(goal, marks.length);
  if (!marks[goal]) return undefined;
  return pathOf(goal, (cell) => {
    if (marks[cell] & SOURCE) return -1;
    const x = cell % width, nearer = REACHED | marks[cell] + 3 & 3;
    if (x > 0 && (marks[cell - 1] & 7) === nearer) return cell - 1;
    if (x + 1 < width && (marks[cell + 1] & 7) === nearer) return cell + 1;
    return cell >= width && (marks[cell - width] & 7) === nearer ? cell - width : cell + width;
  });
}

function marksOf(distances: Float64Array): Uint8Array {
  const marks = bytes(distances.length);
  for (let cell = 0; cell < marks.length; cell++) {
    const distance = distances[cell];
    marks[cell] = +(distance < Infinity) * (REACHED | distance & 3) | +(distance === 0) * SOURCE;
  }
  return marks;
}
