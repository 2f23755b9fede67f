// A largest set of vertices with no edge among them.

import { Graph, maximumIndependentSet, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const set = maximumIndependentSet(Graph.undirected(n, input.edges(m, { base: 0 })));
  out.line(set.length);
  out.line(set);
}

if (import.meta.main) run(solve);
