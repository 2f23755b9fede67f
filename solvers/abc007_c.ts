// AtCoder ABC007 C: the fewest steps from the start to the goal, by breadth-first search.

import { Grid, gridDistance, InputError, type Reader, run, type Writer } from "../mod.ts";

export function readMap(input: Reader): { grid: Grid; start: number; goal: number } {
  const [height, width, startY, startX, goalY, goalX] = [...input.gridSize(1e8), ...input.ints(4)];
  const grid = Grid.read(input, height, width, ".#");
  const place = (name: string, y: number, x: number): number => {
    const inside = y >= 1 && y <= height && x >= 1 && x <= width;
    if (inside && grid.at(grid.cell(y - 1, x - 1)) === ".") return grid.cell(y - 1, x - 1);
    const cause = inside ? "in a wall" : "outside the map";
    throw new InputError(`Cannot use the ${name}: row ${y}, column ${x} is ${cause}`);
  };
  return { grid, start: place("start", startY, startX), goal: place("goal", goalY, goalX) };
}

export function solve(input: Reader, out: Writer): void {
  const { grid, start, goal } = readMap(input);
  const steps = gridDistance(grid, start, goal);
  out.line(steps < Infinity ? steps : -1);
}

if (import.meta.main) run(solve);
