// MAZE: the shortest route to the exit, in straight runs of K steps or more, that enters a star.

import {
  Dijkstra,
  Grid,
  InputError,
  type Reader,
  run,
  type RunRules,
  stitch,
  StraightRuns,
  type Writer,
} from "../mod.ts";

const HEADINGS = ">v<^";

export function readMaze(input: Reader): RunRules {
  const [height, width] = input.gridSize(1e7), minRun = input.int();
  if (minRun < 1) throw new InputError(`Cannot use K = ${minRun}: it must be at least 1`);
  const grid = Grid.read(input, height, width, `#.*G${HEADINGS}`, { "☆": "*" });
  const only = (name: string, characters: string): number => {
    const cells = grid.find(characters),
      [a, b] = cells.slice(0, 2).map((cell) => grid.position(cell)[0] + 1);
    if (cells.length === 1) return cells[0];
    const cause = a ? `row ${a} has one, and row ${b} another` : `no row has one (${characters})`;
    throw new InputError(`Cannot find exactly one ${name}: ${cause}`);
  };
  const start = only("start", HEADINGS), exit = only("exit", "G");
  return { grid, start, heading: HEADINGS.indexOf(grid.at(start)), exit, minRun };
}

export function routeText(grid: Grid, corners: number[]): string {
  return corners.map((cell) => `(${grid.position(cell).reverse()})`).join("->");
}

export function solve(input: Reader, out: Writer): void {
  const maze = readMaze(input), runs = new StraightRuns(maze);
  const fromStart = new Dijkstra(runs.forward, runs.start);
  const toExit = new Dijkstra(runs.backward, runs.exit);
  const best = stitch(fromStart, toExit, runs.edgesEntering("*"));
  out.line(best?.cost ?? -1);
  if (best) out.line(routeText(maze.grid, runs.corners(best.path)));
}

if (import.meta.main) run(solve);
