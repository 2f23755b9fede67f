import { type Checker, Graph, maximumIndependentSet } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), edges = input.edges(input.int(), { base: 0 }), size = output.int();
  const most = expected?.int() ?? maximumIndependentSet(Graph.undirected(n, edges)).length;
  if (size !== most) return `a largest set has ${most} vertices, not ${size}`;
  const set = new Set(output.ints(size).filter((v) => v >= 0 && v < n));
  if (set.size < size) return "a vertex is unknown or listed twice";
  const inside = edges.from.findIndex((from, i) => set.has(from) && set.has(edges.to[i]));
  if (inside !== -1) return `edge ${inside} is within the set`;
};
