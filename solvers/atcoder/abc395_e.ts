// ABC395 E: the cheapest walk when all edges may be reversed for a price, on two copies of the
// graph.

import { dijkstra, Graph, min, range, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, x] = input.ints(3), edges = range(n).flatMap((v) => [[v, v + n, x], [v + n, v, x]]);
  for (const [u, v] of input.rows(m, 2, "index")) edges.push([u, v, 1], [v + n, u + n, 1]);
  const { distances } = dijkstra(Graph.directed(2 * n, edges), 0);
  out.line(min(distances[n - 1], distances[2 * n - 1]));
}

if (import.meta.main) run(solve);
