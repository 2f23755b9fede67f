// AtCoder ABC007 C with a stack in place of the queue.

import { gridDfs, type Reader, run, type Writer } from "../mod.ts";
import { readMap } from "./abc007_c.ts";

export function solve(input: Reader, out: Writer): void {
  const { grid, start, goal } = readMap(input);
  const steps = gridDfs(grid, start).distances[goal];
  out.line(steps < Infinity ? steps : -1);
}

if (import.meta.main) run(solve);
