import { checkIndex, checkSize, refuse } from "../internal/checks.ts";
import { cellCode, type Grid } from "./grid.ts";
import type { ImplicitGraph, Visit } from "../graph/implicit_graph.ts";
import type { EdgeWalk } from "../paths/stitch.ts";

/** A grid that is crossed in straight runs. `#` is wall, and so is everything off the grid. */
export interface RunRules {
  readonly grid: Grid;
  /** The cell where the first run starts. */
  readonly start: number;
  /** The heading of the first run: 0 right, 1 down, 2 left, 3 up. */
  readonly heading: number;
  /** The cell that ends the route when a run ends on it. A run may pass over it. */
  readonly exit: number;
  /** The fewest steps in a run, unless it ends on the exit. */
  readonly minRun: number;
}

// What lies ahead of a cell, each shifted left by the heading: room for one step, room for a whole
// run, and the exit at less than a whole run.
const STEP = 1, RUN = 16, FINISH = 256;

/**
 * The routes across a grid that turn left or right between straight runs of a least length, as a
 * graph for `dijkstra`. Node `4 * cell + heading` is the end of a run that is long enough to turn
 * from; the start and the exit are a node each. An edge goes one step on, or turns and goes the
 * least length, so there are O(cells) edges however long the runs are. Building it is O(cells).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { dijkstra } from "../paths/dijkstra.ts";
 * import { Grid } from "./grid.ts";
 *
 * const grid = new Grid(2, 3, new TextEncoder().encode("..." + "##."));
 * const runs = new StraightRuns({ grid, start: 0, heading: 0, exit: 5, minRun: 2 });
 * assert.deepEqual(runs.corners(dijkstra(runs.forward, runs.start).pathTo(runs.exit)!), [0, 2, 5]);
 * ```
 */
export class StraightRuns {
  /** The start's node. */
  readonly start: number;
  /** The exit's node. */
  readonly exit: number;
  readonly forward: ImplicitGraph;
  /** The same graph with every edge turned round. */
  readonly backward: ImplicitGraph;
  readonly #rules: RunRules;
  readonly #run: number;
  readonly #steps: Int32Array;
  readonly #ahead: Uint16Array;

  constructor(rules: RunRules) {
    const { grid, start, heading, exit, minRun } = this.#rules = { ...rules };
    checkSize(4 * grid.cells.length + 2);
    checkIndex(heading, 4);
    if (grid.at(start) === "#" || grid.at(exit) === "#" || start === exit) {
      refuse("plan runs", "the start and the exit must be two cells that are not walls");
    }
    if (!Number.isInteger(minRun) || minRun < 1) {
      refuse(`use ${minRun} as the least run`, "it is not a positive integer");
    }
    this.#run = Math.min(minRun, Math.max(grid.height, grid.width)) | 0;
    this.#steps = Int32Array.of(1, grid.width, -1, -grid.width);
    this.#ahead = survey(grid, this.#run);
    for (let heading = 0; heading < 4; heading++) {
      this.#eachBehind(
        exit,
        heading,
        this.#run - 1,
        (cell) => void (this.#ahead[cell] |= FINISH << heading),
      );
    }
    this.start = 4 * grid.cells.length;
    this.exit = this.start + 1;
    const size = this.exit + 1, maxWeight = this.#run;
    this.forward = { size, maxWeight, edgesFrom: (node, visit) => this.#edgesFrom(node, visit) };
    this.backward = { size, maxWeight, edgesFrom: (node, visit) => this.#edgesTo(node, visit) };
  }

  /** The edges that enter a cell holding `character`, for `stitch`. O(cells). */
  edgesEntering(character: string): EdgeWalk {
    const { cells } = this.#rules.grid,
      code = cellCode(character),
      marks = cellsHolding(cells, code);
    return (visit) => {
      for (let heading = 0; heading < 4; heading++) {
        // One closure serves every mark, since a map may be all marks.
        const each = (cell: number, gap: number): boolean => {
          this.#edgesOver(cell, heading, gap, visit);
          // Runs from further back enter this mark first, and are listed with it.
          return cells[cell] === code;
        };
        for (let i = 0; i < marks.length; i++) this.#eachBehind(marks[i], heading, this.#run, each);
      }
    };
  }

  /** The cells where a path of nodes starts, turns and ends. O(its length). */
  corners(path: readonly number[]): number[] {
    const { start, exit } = this.#rules;
    return path.flatMap((node, i) => {
      if (node >= this.start) return node === this.start ? start : exit;
      const next = path[i + 1];
      const straight = next === this.exit ? node >> 2 === exit : next % 4 === node % 4;
      return straight && i > 0 ? [] : node >> 2;
    });
  }

  #edgesFrom(node: number, visit: Visit): void {
    if (node >= this.start) {
      if (node === this.start) this.#runsFrom(this.#rules.start, this.#rules.heading, visit);
      return;
    }
    const cell = node >> 2, heading = node & 3;
    if (this.#ahead[cell] & STEP << heading) visit(node + 4 * this.#steps[heading], 1);
    if (cell === this.#rules.exit) return visit(this.exit, 0);
    this.#runsFrom(cell, heading ^ 1, visit);
    this.#runsFrom(cell, heading ^ 3, visit);
  }

  #edgesTo(node: number, visit: Visit): void {
    if (node >= this.start) {
      if (node === this.exit) this.#edgesToExit(visit);
      return;
    }
    const cell = node >> 2, heading = node & 3, step = this.#steps[heading];
    const behind = this.#ahead[cell] >> (heading ^ 2);
    if (behind & STEP) visit(node - 4 * step, 1);
    if (behind & RUN) this.#turnsInto(cell - this.#run * step, heading, this.#run, visit);
  }

  #edgesToExit(visit: Visit): void {
    const { exit } = this.#rules;
    for (let heading = 0; heading < 4; heading++) {
      visit(4 * exit + heading, 0);
      this.#eachBehind(
        exit,
        heading,
        this.#run - 1,
        (cell, gap) => this.#turnsInto(cell, heading, gap, visit),
      );
    }
  }

  // Visits the ends of the shortest runs that set off from a cell.
  #runsFrom(cell: number, heading: number, visit: Visit): void {
    const ahead = this.#ahead[cell] >> heading, step = this.#steps[heading];
    if (ahead & RUN) visit(4 * (cell + this.#run * step) + heading, this.#run);
    if (ahead & FINISH) visit(this.exit, (this.#rules.exit - cell) / step);
  }

  #turnsInto(cell: number, heading: number, length: number, visit: Visit): void {
    for (let i = 0, from; (from = this.#turner(cell, heading, i)) >= 0; i++) visit(from, length);
  }

  // Visits the edges that leave a cell on a heading, and go `gap` steps or more. It shares no call of
  // `visit` with the searches, so that V8 can still inline theirs.
  #edgesOver(cell: number, heading: number, gap: number, visit: Parameters<EdgeWalk>[0]): void {
    const ahead = this.#ahead[cell] >> heading, step = this.#steps[heading];
    const toExit = ahead & FINISH ? (this.#rules.exit - cell) / step : 0;
    if (gap === 1) visit(4 * cell + heading, 4 * (cell + step) + heading, 1);
    for (let i = 0, from; (from = this.#turner(cell, heading, i)) >= 0; i++) {
      if (ahead & RUN) visit(from, 4 * (cell + this.#run * step) + heading, this.#run);
      if (toExit >= gap) visit(from, this.exit, toExit);
    }
  }

  // The `i`-th node that can set off from a cell on a heading, or -1 after the last.
  #turner(cell: number, heading: number, i: number): number {
    const rules = this.#rules;
    if (cell === rules.exit) return -1;
    if (i < 2) return 4 * cell + (heading ^ 2 * i + 1);
    return cell === rules.start && heading === rules.heading && i === 2 ? this.start : -1;
  }

  // Walks back from a cell, up to `most` steps, until it meets a wall or `each` returns true.
  #eachBehind(
    cell: number,
    heading: number,
    most: number,
    each: (cell: number, gap: number) => boolean | void,
  ): void {
    for (let gap = 1; gap <= most && this.#ahead[cell] & STEP << (heading ^ 2); gap++) {
      if (each(cell -= this.#steps[heading], gap)) return;
    }
  }
}

// `Grid.find` at its exact size: on a map that is all marks, a growing array takes far more memory.
function cellsHolding(cells: Uint8Array, code: number): Int32Array {
  let count = 0;
  for (let i = -1; (i = cells.indexOf(code, i + 1)) >= 0;) count++;
  const found = new Int32Array(count);
  for (let k = 0, i = -1; k < count; k++) found[k] = i = cells.indexOf(code, i + 1);
  return found;
}

// Finds STEP and RUN for every cell and heading, from how many open cells lie left of it and above.
function survey({ height, width, cells }: Grid, run: number): Uint16Array {
  const ahead = new Uint16Array(cells.length), above = new Int32Array(width), wall = cellCode("#");
  const note = (cell: number, room: number, step: number, heading: number): void => {
    if (room < 1) return;
    ahead[cell - step] |= STEP << heading;
    ahead[cell] |= STEP << heading + 2;
    if (room < run) return;
    ahead[cell - run * step] |= RUN << heading;
    ahead[cell] |= RUN << heading + 2;
  };
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, left = 0; x < width; x++, cell++) {
      if (cells[cell] === wall) left = above[x] = 0;
      else {
        note(cell, left++, 1, 0);
        note(cell, above[x]++, width, 1);
      }
    }
  }
  return ahead;
}
