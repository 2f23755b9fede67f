// Sums over rectangles of a huge grid, after additions to rectangles.

import { type Reader, RectangleSums, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const grid = new RectangleSums(998244353);
  for (let i = 0; i < n; i++) {
    grid.addRectangle(input.int(), input.int(), input.int(), input.int(), input.int());
  }
  for (let q = 0; q < queries; q++) grid.askSum(input.int(), input.int(), input.int(), input.int());
  out.lines(grid.answers());
}

if (import.meta.main) run(solve);
