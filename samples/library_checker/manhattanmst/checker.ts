import { type Checker, manhattanSpanningTree, UnionFind } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const n = input.int(), points = input.rows(n, 2), claimed = output.int();
  const joined = new UnionFind(n);
  let weight = 0;
  for (const [u, v] of output.rows(n - 1, 2)) {
    if (!points[u] || !points[v] || !joined.merge(u, v)) return `${u} ${v} is no edge of a tree`;
    weight += Math.abs(points[u][0] - points[v][0]) + Math.abs(points[u][1] - points[v][1]);
  }
  if (weight !== claimed) return `the edges weigh ${weight}, not ${claimed}`;
  const least = expected?.int() ?? manhattanSpanningTree(points).weight;
  if (weight !== least) return `the least weight is ${least}, not ${weight}`;
};
