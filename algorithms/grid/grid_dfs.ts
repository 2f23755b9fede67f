import { checkOptions } from "../internal/arguments.ts";
import type { Grid } from "./grid.ts";
import { gridPaths, type GridSearchOptions } from "./grid_paths.ts";
import { listSources, type ShortestPaths, type Sources } from "../paths/shortest_paths.ts";
import { wallTable } from "./walls.ts";

/**
 * The same result as `gridBfs`, from a stack. A cell's first visit may come the long way round, so
 * it is pushed again whenever a shorter way turns up. That costs O(cells^2) on an open map: this
 * search is here to be compared with `gridBfs`, which is the one to use.
 */
export function gridDfs(
  grid: Grid,
  sources: Sources,
  options: GridSearchOptions = {},
): ShortestPaths {
  checkOptions(options, "walls", "wall", "watch");
  const { width, cells } = grid, { watch } = options, closed = wallTable(options);
  const distances = new Float64Array(cells.length).fill(Infinity);
  const stack: number[] = [], frontier = (): number[] => stack.slice();
  const enter = (cell: number, distance: number): void => {
    if (distance >= distances[cell] || closed[cells[cell]]) return;
    distances[cell] = distance;
    stack.push(cell);
  };
  for (const source of listSources(sources, cells.length)) enter(source, 0);
  while (stack.length > 0) {
    const cell = stack.pop()!, x = cell % width, distance = distances[cell], before = stack.length;
    if (x + 1 < width) enter(cell + 1, distance + 1);
    if (cell + width < cells.length) enter(cell + width, distance + 1);
    if (cell >= width) enter(cell - width, distance + 1);
    if (x > 0) enter(cell - 1, distance + 1);
    watch?.(cell, distance, stack.length - before, frontier);
  }
  return gridPaths(grid, distances);
}
