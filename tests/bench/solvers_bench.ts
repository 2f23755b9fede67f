import { Random, runInMemory, type Solve } from "../../mod.ts";
import { solve as bfs } from "../../solvers/abc007_c.ts";
import { solve as dfs } from "../../solvers/abc007_c_dfs.ts";
import { solve as maze } from "../../solvers/maze.ts";
import { usualGridSearch, usualMaze } from "../support/usual_way.ts";
import { abc007Input, mazeInput } from "./mazes.ts";
import { workload } from "./workload.ts";

const random = new Random(1), usual = "split, nested arrays and shift";
const answerOf = (solve: Solve) => (text: string) => parseInt(runInMemory(solve, text));

for (const side of [50, 1000]) {
  workload(`abc007_c ${side} x ${side}`, () => abc007Input(random, side, 0.2), answerOf(bfs))
    .beside(usual, (text) => usualGridSearch(text, "shift"));
}

for (const side of [10, 50]) {
  workload(`abc007_c_dfs ${side} x ${side}`, () => abc007Input(random, side, 0), answerOf(dfs))
    .beside("split, nested arrays and pop", (text) => usualGridSearch(text, "pop"));
}

for (const side of [25, 300]) {
  workload(`maze ${side} x ${side}`, () => mazeInput(random, side, 0.08), answerOf(maze))
    .beside(usual, usualMaze);
}
