// The lightest tree by which a root reaches every vertex.

import { Graph, minimumArborescence, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, root] = input.ints(3);
  const graph = Graph.directed(n, input.edges(m, { base: 0, weighted: true }));
  const { weight, parents } = minimumArborescence(graph, root)!;
  parents[root] = root;
  out.line(weight);
  out.line(parents);
}

if (import.meta.main) run(solve);
