// The lightest tree that joins every vertex.

import { minimumSpanningTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const { weight, edges } = minimumSpanningTree(n, input.edges(m, { base: 0, weighted: true }));
  out.line(weight);
  out.line(edges);
}

if (import.meta.main) run(solve);
