// A cycle in an undirected graph.

import { findCycle, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const cycle = findCycle(Graph.undirected(n, input.edges(m, { base: 0 })));
  out.line(cycle ? cycle.edges.length : -1);
  if (cycle) out.line(cycle.vertices), out.line(cycle.edges);
}

if (import.meta.main) run(solve);
