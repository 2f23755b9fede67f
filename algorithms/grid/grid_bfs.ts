import { checkOptions } from "../internal/arguments.ts";
import { checkIndex } from "../internal/checks.ts";
import { int32s } from "../internal/slab.ts";
import type { Grid } from "./grid.ts";
import { gridPaths, type GridSearchOptions } from "./grid_paths.ts";
import { listSources, type ShortestPaths, type Sources } from "../paths/shortest_paths.ts";
import { type WallOptions, wallTable } from "./walls.ts";

/**
 * The fewest steps right, down, up or left from `sources` to every cell. Walls are never reached,
 * not even as sources. O(cells). For other moves or costs, see `gridGraph`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Grid } from "./grid.ts";
 *
 * const found = gridBfs(new Grid(2, 3, new TextEncoder().encode(".#." + "...")), 0);
 * assert.equal(found.distances[2], 4);
 * assert.deepEqual(found.pathTo(2), [0, 3, 4, 5, 2]);
 * ```
 */
export function gridBfs(
  grid: Grid,
  sources: Sources,
  options: GridSearchOptions = {},
): ShortestPaths {
  checkOptions(options, "walls", "wall", "watch");
  const distances = new Float64Array(grid.cells.length).fill(Infinity);
  const { width } = grid, { watch } = options;
  const cellOf = (spot: number): number => spot - width - (spot / (width + 1) | 0);
  flood(grid, sources, -1, options, (distance, queue, head, added, tail) => {
    const cell = cellOf(queue[head]);
    distances[cell] = distance;
    watch?.(cell, distance, added, lister(queue, head + 1, tail, cellOf));
  });
  return gridPaths(grid, distances);
}

// Kept apart so that a step with nobody watching creates no closure.
function lister(
  queue: Int32Array,
  l: number,
  r: number,
  cellOf: (spot: number) => number,
): () => number[] {
  return () => Array.from(queue.subarray(l, r), cellOf);
}

/**
 * The distance of `goal` alone in {@link gridBfs}, or `Infinity`. It stops at the goal and keeps no
 * table, so it needs only one more bit a cell. O(cells).
 */
export function gridDistance(
  grid: Grid,
  sources: Sources,
  goal: number,
  options: WallOptions = {},
): number {
  checkOptions(options, "walls", "wall");
  checkIndex(goal, grid.cells.length);
  return flood(grid, sources, goal, options);
}

type Step = (
  distance: number,
  queue: Int32Array,
  head: number,
  added: number,
  tail: number,
) => void;

// The search runs on a copy of the grid with a wall all round, where a cell is called a spot. A spot
// is a bit, so that a large grid stays in the cache. It is 1 while it is open, and is walled up as it
// joins the queue.
function flood(
  grid: Grid,
  sources: Sources,
  goal: number,
  walls: WallOptions,
  step?: Step,
): number {
  const { width, cells } = grid, stride = width + 1, spots = openSpots(grid, wallTable(walls));
  const spotOf = (cell: number): number => cell + stride + (cell / width | 0);
  const target = goal < 0 ? 0 : spotOf(goal), reachable = isOpen(spots, target);
  const starts = listSources(sources, cells.length);
  let queue = int32s(Math.min(cells.length + 1, starts.length + 1024)), head = 0, tail = 0;
  for (const cell of starts) tail = enter(spots, queue, tail, spotOf(cell));
  for (let distance = 0; head < tail; distance++) {
    if (reachable && !isOpen(spots, target)) return distance;
    // A queue with room for every cell never fills.
    if (Math.min(tail + 4 * (tail - head), cells.length + 1) > queue.length) {
      const level = queue.subarray(head, tail);
      if (8 * level.length > queue.length) queue = new Int32Array(16 * level.length + 1024);
      queue.set(level);
      head = 0;
      tail = level.length;
    }
    const end = tail;
    tail = advance(spots, stride, queue, head, end, distance, step);
    head = end;
  }
  return Infinity;
}

function openSpots({ height, width, cells }: Grid, closed: Uint8Array): Int32Array {
  const spots = int32s((height + 2) * (width + 1) + 31 >>> 5);
  for (let y = 0; y < height; y++) openRow(spots, (y + 1) * (width + 1), cells, y, width, closed);
  return spots;
}

function openRow(
  spots: Int32Array,
  spot: number,
  cells: Uint8Array,
  y: number,
  width: number,
  closed: Uint8Array,
): void {
  for (let cell = y * width | 0, end = cell + width | 0; cell < end;) {
    const word = spot >> 5, stop = Math.min(cell + 32 - (spot & 31) | 0, end);
    let bits = 0;
    for (; cell < stop; cell = cell + 1 | 0, spot = spot + 1 | 0) {
      bits |= (closed[cells[cell]] ^ 1) << spot;
    }
    spots[word] |= bits;
  }
}

function isOpen(spots: Int32Array, spot: number): boolean {
  return (spots[spot >> 5] >> spot & 1) === 1;
}

// Takes one level, [head, end), from the queue, and returns where the next level ends.
function advance(
  spots: Int32Array,
  stride: number,
  queue: Int32Array,
  head: number,
  end: number,
  distance: number,
  step?: Step,
): number {
  // Each `| 0` tells V8 that it need not check for overflow.
  let tail = end | 0;
  stride |= 0;
  for (; head < end; head = head + 1 | 0) {
    const spot = queue[head], before = tail;
    tail = enter(spots, queue, tail, spot + 1 | 0);
    tail = enter(spots, queue, tail, spot + stride | 0);
    tail = enter(spots, queue, tail, spot - stride | 0);
    tail = enter(spots, queue, tail, spot - 1 | 0);
    step?.(distance, queue, head, tail - before, tail);
  }
  return tail;
}

// It writes whether or not the spot is open, since a branch on a random map is mispredicted.
function enter(
  spots: Int32Array,
  queue: Int32Array,
  tail: number,
  spot: number,
): number {
  const word = spots[spot >> 5], open = word >> spot & 1;
  spots[spot >> 5] = word ^ open << spot;
  queue[tail] = spot;
  return tail + open | 0;
}
