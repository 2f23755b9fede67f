// How many pairs of vertices lie at each distance.

import { distanceCounts, type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.line(distanceCounts(RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 }))).subarray(1));
}

if (import.meta.main) run(solve);
