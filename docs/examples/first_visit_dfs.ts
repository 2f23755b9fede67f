// A wrong solver of ABC007 C: each cell keeps the distance of the first visit to it.
import { type Reader, run, type Writer } from "../../mod.ts";
import { readMap } from "../../solvers/abc007_c.ts";

export function solve(input: Reader, out: Writer): void {
  const { grid, start, goal } = readMap(input);
  const distances = new Map([[start, 0]]), stack = [start];
  while (stack.length > 0) {
    const cell = stack.pop()!;
    for (const next of [cell + 1, cell + grid.width, cell - grid.width, cell - 1]) {
      if (grid.at(next) === "#" || distances.has(next)) continue;
      distances.set(next, distances.get(cell)! + 1);
      stack.push(next);
    }
  }
  out.line(distances.get(goal) ?? -1);
}

if (import.meta.main) run(solve);
