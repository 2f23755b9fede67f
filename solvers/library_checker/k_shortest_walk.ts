// The lengths of the k shortest walks between two vertices.

import { Graph, type Reader, run, shortestWalks, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, start, goal, k] = input.ints(5);
  const graph = Graph.directed(n, input.edges(m, { base: 0, weighted: "bigint" }));
  const lengths = shortestWalks(graph, start, goal, k);
  for (let i = 0; i < k; i++) out.line(lengths[i] ?? -1);
}

if (import.meta.main) run(solve);
