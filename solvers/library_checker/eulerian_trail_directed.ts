// A walk along every edge of a directed graph.

import { eulerTrail, Graph, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) {
    const n = input.int(), m = input.int();
    const trail = eulerTrail(Graph.directed(n, input.edges(m, { base: 0 })));
    out.yesNo(trail !== undefined);
    if (trail) out.line(trail.vertices), out.line(trail.edges);
  }
}

if (import.meta.main) run(solve);
