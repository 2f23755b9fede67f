// The fewest colours that keep apart the edges at each vertex of a bipartite graph.

import { bipartiteEdgeColoring, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [left, right, m] = input.ints(3);
  const { count, colors } = bipartiteEdgeColoring(left, right, input.edges(m, { base: 0 }));
  out.line(count);
  out.lines(colors);
}

if (import.meta.main) run(solve);
