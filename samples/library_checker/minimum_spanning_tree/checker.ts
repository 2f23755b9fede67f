import { type Checker, minimumSpanningTree, UnionFind } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), m = input.int(), edges = input.edges(m, { base: 0, weighted: true });
  const claimed = output.int(), joined = new UnionFind(n);
  let total = 0;
  for (const edge of output.ints(n - 1)) {
    if (edge < 0 || edge >= m) return `edge ${edge} does not exist`;
    if (!joined.merge(edges.from[edge], edges.to[edge])) return `edge ${edge} closes a cycle`;
    total += edges.weight![edge];
  }
  if (total !== claimed) return `the edges cost ${total}, not ${claimed}`;
  const least = expected?.int() ?? minimumSpanningTree(n, edges).weight;
  if (total !== least) return `the least cost is ${least}, not ${total}`;
};
