// A largest matching in any graph.

import { generalMatching, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const { size, mates } = generalMatching(Graph.undirected(n, input.edges(m, { base: 0 })));
  out.line(size);
  for (let v = 0; v < n; v++) if (mates[v] > v) out.line(v, mates[v]);
}

if (import.meta.main) run(solve);
