// The fewest colours that keep joined vertices apart.

import { Graph, minimumColoring, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  out.line(minimumColoring(Graph.undirected(n, input.edges(m, { base: 0 }))).count);
}

if (import.meta.main) run(solve);
