// Walks the printed route by the puzzle's rules, since several routes may tie.
import type { Checker, RunRules } from "../../mod.ts";
import { readMaze } from "../../solvers/maze.ts";

export const check: Checker = ({ input, output, expected }) => {
  const maze = readMaze(input), cost = output.int(), best = expected?.int() ?? cost;
  if (cost !== best) return `the answer is ${best}, not ${cost}`;
  if (cost === -1) return;
  const corners = output.word().split("->").map((corner) => /^\((\d+),(\d+)\)$/.exec(corner));
  if (!corners.every((corner) => corner !== null)) {
    return "the route is not of the form (x,y)->(x,y)";
  }
  return walk(maze, corners.map(([, x, y]) => [Number(y), Number(x)]), cost);
};

function walk(maze: RunRules, corners: number[][], cost: number): string | void {
  const { grid, minRun } = maze;
  if (corners.some(([y, x]) => y >= grid.height || x >= grid.width)) {
    return "the route leaves the map";
  }
  const cells = corners.map(([y, x]) => grid.cell(y, x));
  if (cells[0] !== maze.start) return "the route does not begin at the start";
  if (cells.indexOf(maze.exit) !== cells.length - 1) {
    return "the route must end when it stops on the exit";
  }
  let steps = 0, starred = false, previous = -1;
  for (let run = 1; run < corners.length; run++) {
    const [y, x] = corners[run - 1], dy = corners[run][0] - y, dx = corners[run][1] - x;
    if ((dy === 0) === (dx === 0)) return `run ${run} is not straight`;
    const length = Math.abs(dy + dx), heading = [dx, dy, -dx, -dy].indexOf(length);
    if (run === 1 && heading !== maze.heading) return "the first run has the wrong heading";
    if (run > 1 && heading % 2 === previous % 2) return `run ${run} does not turn left or right`;
    if (length < minRun && run < corners.length - 1) return `run ${run} is shorter than ${minRun}`;
    for (let i = 1; i <= length; i++) {
      const cell = grid.at(grid.cell(y + i * Math.sign(dy), x + i * Math.sign(dx)));
      if (cell === "#") return `run ${run} crosses a wall`;
      starred ||= cell === "*";
    }
    steps += length;
    previous = heading;
  }
  if (!starred) return "the route enters no star";
  if (steps !== cost) return `the route has ${steps} steps, not ${cost}`;
}
