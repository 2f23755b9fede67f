// The lightest tree that joins some chosen vertices.

import { Graph, minimumSteinerTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int();
  const graph = Graph.undirected(n, input.edges(m, { base: 0, weighted: true }));
  const { weight, edges } = minimumSteinerTree(graph, input.ints(input.int()))!;
  out.line(weight, edges.length);
  out.line(edges);
}

if (import.meta.main) run(solve);
