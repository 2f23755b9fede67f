// A minimum spanning tree of points under the Manhattan distance.

import { manhattanSpanningTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const { weight, edges } = manhattanSpanningTree(input.rows(input.int(), 2));
  out.line(weight);
  out.lines(edges);
}

if (import.meta.main) run(solve);
