// The components of the graph of the pairs that are not joined.

import { complementComponents, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const components = complementComponents(Graph.undirected(n, input.edges(m, { base: 0 })));
  out.line(components.count);
  for (let id = 0; id < components.count; id++) {
    const group = components.group(id);
    out.line(group.length, group);
  }
}

if (import.meta.main) run(solve);
