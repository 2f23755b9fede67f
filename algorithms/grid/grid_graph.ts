import { checkOptions } from "../internal/arguments.ts";
import { refuse } from "../internal/checks.ts";
import type { ImplicitGraph, Visit } from "../graph/implicit_graph.ts";
import type { Grid } from "./grid.ts";
import { type Moves, stepsOf } from "./moves.ts";
import { type WallOptions, wallTable } from "./walls.ts";

/** Options of {@link gridGraph}. */
export interface GridGraphOptions<W = number> extends WallOptions {
  /** By default, 4. */
  readonly moves?: Moves;
  /** The cost of a move into cell `to` from cell `from`. By default, 1. */
  cost?(to: number, from: number): NoInfer<W> | number;
  /** Give `0n` for costs and distances that are bigints. */
  readonly zero?: W;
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
export function gridGraph<W = number>(
  { height, width, cells }: Grid,
  options: GridGraphOptions<W> = {},
): ImplicitGraph<W> {
  checkOptions(options, "walls", "wall", "moves", "cost", "zero");
  const { moves, cost, zero } = { moves: 4 as const, ...options },
    steps = stepsOf(moves),
    closed = wallTable(options);
  return {
    size: cells.length,
    zero,
    isBlocked: (cell: number) => closed[cells[cell]] === 1,
    edgesFrom(from: number, visit: Visit<W>): void {
      if (closed[cells[from]]) return;
      const fromY = from / width | 0, fromX = from - fromY * width;
      for (let i = 0; i < steps.length; i += 2) {
        const y = fromY + steps[i], x = fromX + steps[i + 1];
        if (y < 0 || y >= height || x < 0 || x >= width) continue;
        const to = y * width + x;
        if (!closed[cells[to]]) visit(to, cost ? cost(to, from) ?? noCost(to, from) : 1);
      }
    },
  };
}

function noCost(to: number, from: number): never {
  refuse(`move from cell ${from} to cell ${to}`, "its cost is undefined");
}
