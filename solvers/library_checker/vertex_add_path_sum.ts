// Sums along paths of a tree, while single vertices change.

import { eulerTour, FenwickTree, type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), values = input.float64s(n);
  const tree = RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 }));
  // A value counts from where the tour enters its vertex until it leaves.
  const { enter, exit } = eulerTour(tree), changes = new Float64Array(n + 1);
  for (let v = 0; v < n; v++) changes[enter[v]] += values[v], changes[exit[v]] -= values[v];
  const sums = new FenwickTree(changes);
  const between = (top: number, v: number) => sums.sum(enter[top] + 1, enter[v] + 1);
  for (let i = 0; i < q; i++) {
    const type = input.int(), u = input.int(), x = input.int();
    if (type === 0) values[u] += x, sums.add(enter[u], x), sums.add(exit[u], -x);
    else {
      const top = tree.lca(u, x);
      out.line(between(top, u) + values[top] + between(top, x));
    }
  }
}

if (import.meta.main) run(solve);
