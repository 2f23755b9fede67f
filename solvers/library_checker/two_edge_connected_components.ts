// The components that are left without the bridges.

import { Graph, type Reader, run, twoEdgeConnectedComponents, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const components = twoEdgeConnectedComponents(Graph.undirected(n, input.edges(m, { base: 0 })));
  out.line(components.count);
  for (let id = 0; id < components.count; id++) {
    const group = components.group(id);
    out.line(group.length, group);
  }
}

if (import.meta.main) run(solve);
