// The number of trees by which a root reaches every vertex.

import { countSpanningTrees, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, root] = input.ints(3);
  const graph = Graph.directed(n, input.edges(m, { base: 0 }));
  out.line(countSpanningTrees(graph, 998244353, { root }));
}

if (import.meta.main) run(solve);
