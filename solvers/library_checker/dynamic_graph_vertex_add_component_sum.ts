// Sums over components, as edges come and go. To add to a vertex is to join it to a new one.

import { OfflineConnectivity, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), sums = input.ints(n);
  const graph = new OfflineConnectivity(n + q);
  for (let i = 0; i < q; i++) {
    const kind = input.int(), v = input.int();
    if (kind === 0) graph.addEdge(v, input.int());
    else if (kind === 1) graph.removeEdge(v, input.int());
    else if (kind === 2) graph.addEdge(v, sums.push(input.int()) - 1);
    else graph.query((now) => sums[now.leader(v)]);
  }
  out.lines(graph.run({
    merge: (leader, absorbed) => sums[leader] += sums[absorbed],
    split: (leader, absorbed) => sums[leader] -= sums[absorbed],
  }));
}

if (import.meta.main) run(solve);
