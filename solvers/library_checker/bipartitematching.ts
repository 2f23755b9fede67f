// A largest matching in a bipartite graph.

import { bipartiteMatching, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [left, right, m] = input.ints(3);
  const { size, rightOf } = bipartiteMatching(left, right, input.edges(m, { base: 0 }));
  out.line(size);
  for (let u = 0; u < left; u++) if (rightOf[u] !== -1) out.line(u, rightOf[u]);
}

if (import.meta.main) run(solve);
