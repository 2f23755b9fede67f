// A shortest path between two vertices.

import { Graph, type Reader, run, shortestPath, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, start, goal] = input.ints(4);
  const graph = Graph.directed(n, input.edges(m, { base: 0, weighted: true }));
  const route = shortestPath(graph, start, goal);
  if (!route) return out.line(-1);
  const { cost, path } = route;
  out.line(cost, path.length - 1);
  for (let i = 1; i < path.length; i++) out.line(path[i - 1], path[i]);
}

if (import.meta.main) run(solve);
