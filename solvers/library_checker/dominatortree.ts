// For each vertex, the last one that every path to it must pass.

import { dominators, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, root] = input.ints(3);
  out.line(dominators(Graph.directed(n, input.edges(m, { base: 0 })), root));
}

if (import.meta.main) run(solve);
