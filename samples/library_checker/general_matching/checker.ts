import { type Checker, generalMatching, Graph } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), m = input.int(), graph = Graph.undirected(n, input.edges(m, { base: 0 }));
  const size = output.int(), most = expected?.int() ?? generalMatching(graph).size;
  if (size !== most) return `a largest matching has ${most} pairs, not ${size}`;
  const pairs = output.rows(size, 2);
  for (const [u, v] of pairs) {
    if (u < 0 || u >= n || !graph.neighbors(u).includes(v)) return `${u} ${v} is not an edge`;
  }
  if (new Set(pairs.flat()).size < 2 * size) return "two pairs share a vertex";
};
