import { bipartiteMatching, type Checker } from "../../../mod.ts";

export const check: Checker = ({ input, output, expected }) => {
  const [left, right, m] = input.ints(3), edges = input.edges(m, { base: 0 });
  const pairs = new Set(Array.from(edges.from, (u, i) => `${u} ${edges.to[i]}`));
  const size = output.int(), lefts = new Set<number>(), rights = new Set<number>();
  for (let i = 0; i < size; i++) {
    const [u, v] = output.ints(2);
    if (!pairs.has(`${u} ${v}`)) return `${u} ${v} is not an edge`;
    if (lefts.has(u) || rights.has(v)) return `${u} ${v} shares a vertex with an earlier pair`;
    lefts.add(u);
    rights.add(v);
  }
  const most = expected?.int() ?? bipartiteMatching(left, right, edges).size;
  if (size !== most) return `the largest matching has ${most} pairs, not ${size}`;
};
