// The number of spanning trees.

import { countSpanningTrees, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  out.line(countSpanningTrees(Graph.undirected(n, input.edges(m, { base: 0 })), 998244353));
}

if (import.meta.main) run(solve);
