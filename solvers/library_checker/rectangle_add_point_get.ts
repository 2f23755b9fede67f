// The weights of the rectangles over points, as rectangles are added.

import { type Reader, RectangleSums, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const grid = new RectangleSums();
  for (let i = 0; i < n; i++) {
    grid.addRectangle(input.int(), input.int(), input.int(), input.int(), input.int());
  }
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) {
      grid.addRectangle(input.int(), input.int(), input.int(), input.int(), input.int());
    } else grid.ask(input.int(), input.int());
  }
  out.lines(grid.answers());
}

if (import.meta.main) run(solve);
