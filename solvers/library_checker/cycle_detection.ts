// A cycle in a directed graph.

import { findCycle, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const cycle = findCycle(Graph.directed(n, input.edges(m, { base: 0 })));
  out.line(cycle ? cycle.edges.length : -1);
  if (cycle) out.lines(cycle.edges);
}

if (import.meta.main) run(solve);
