import { type Checker, Graph, minimumSteinerTree, UnionFind } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), m = input.int(), edges = input.edges(m, { base: 0, weighted: true });
  const terminals = input.ints(input.int()), claimed = output.int(), joined = new UnionFind(n);
  let total = 0;
  for (const edge of output.ints(output.int())) {
    if (edge < 0 || edge >= m) return `edge ${edge} does not exist`;
    joined.merge(edges.from[edge], edges.to[edge]);
    total += edges.weight[edge];
  }
  if (terminals.some((v) => !joined.same(v, terminals[0]))) return "the terminals are not joined";
  if (total !== claimed) return `the edges cost ${total}, not ${claimed}`;
  const least = expected?.int() ??
    minimumSteinerTree(Graph.undirected(n, edges), terminals)!.weight;
  if (total !== least) return `the least cost is ${least}, not ${total}`;
};
