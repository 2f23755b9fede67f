// Strongly connected components, in topological order.

import { Graph, type Reader, run, stronglyConnectedComponents, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const components = stronglyConnectedComponents(Graph.directed(n, input.edges(m, { base: 0 })));
  out.line(components.count);
  for (let id = 0; id < components.count; id++) {
    const group = components.group(id);
    out.line(group.length, group);
  }
}

if (import.meta.main) run(solve);
