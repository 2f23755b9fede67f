import { refuse } from "../internal/checks.ts";
import { cellCode, type Grid } from "./grid.ts";
import type { ImplicitGraph, Visit } from "../paths/implicit_graph.ts";

/** Options of {@link gridGraph}. */
export interface GridGraphOptions {
  /** The characters that cannot be entered. By default, `#`. */
  readonly walls?: string;
  /** 4 (the default), 8 to add the diagonals, or a list of `[dy, dx]`. */
  readonly moves?: 4 | 8 | readonly (readonly number[])[];
  /** The cost of a move into cell `to` from cell `from`. By default, 1. */
  cost?(to: number, from: number): number;
}

/**
 * A grid as a graph for `bfs`, `zeroOneBfs` and `dijkstra`, with a vertex for each cell. O(1).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { zeroOneBfs } from "../paths/dijkstra.ts";
 * import { Grid } from "./grid.ts";
 *
 * // The fewest walls to break.
 * const grid = new Grid(2, 3, new TextEncoder().encode(".#." + "##."));
 * const graph = gridGraph(grid, { walls: "", cost: (to) => grid.at(to) === "#" ? 1 : 0 });
 * assert.equal(zeroOneBfs(graph, 0).distances[5], 1);
 * ```
 */
export function gridGraph(
  { height, width, cells }: Grid,
  { walls = "#", moves = 4, cost }: GridGraphOptions = {},
): ImplicitGraph {
  const kings = [[0, 1], [1, 0], [-1, 0], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];
  const list = moves === 4 || moves === 8 ? kings.slice(0, moves) : moves;
  if (!list.every?.((move) => move.length === 2 && move.every((d) => (d | 0) === d))) {
    refuse("use the moves", "give 4, 8, or pairs of integers [dy, dx]");
  }
  const steps = Int32Array.from(list.flat()), closed = new Uint8Array(256);
  for (const wall of walls) closed[cellCode(wall)] = 1;
  return {
    size: cells.length,
    edgesFrom(from: number, visit: Visit): void {
      const fromY = from / width | 0, fromX = from - fromY * width;
      for (let i = 0; i < steps.length; i += 2) {
        const y = fromY + steps[i], x = fromX + steps[i + 1];
        if (y < 0 || y >= height || x < 0 || x >= width) continue;
        const to = y * width + x;
        if (!closed[cells[to]]) visit(to, cost ? cost(to, from) : 1);
      }
    },
  };
}
