import { type Checker, Graph, minimumArborescence, UnionFind } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const [n, m, root] = input.ints(3), edges = input.edges(m, { base: 0, weighted: true });
  const weights = new Map(
    Array.from(edges.weight, (w, i) => [`${edges.from[i]} ${edges.to[i]}`, w]),
  );
  const claimed = output.int(), parents = output.ints(n), joined = new UnionFind(n);
  if (parents[root] !== root) return "the root is not its own parent";
  let total = 0;
  for (const [v, parent] of parents.entries()) {
    if (v === root) continue;
    const weight = weights.get(`${parent} ${v}`);
    if (weight === undefined) return `no edge leads from ${parent} to ${v}`;
    if (!joined.merge(parent, v)) return `vertex ${v} is on a cycle`;
    total += weight;
  }
  if (total !== claimed) return `the edges cost ${total}, not ${claimed}`;
  const least = expected?.int() ?? minimumArborescence(Graph.directed(n, edges), root)!.weight;
  if (total !== least) return `the least cost is ${least}, not ${total}`;
};
