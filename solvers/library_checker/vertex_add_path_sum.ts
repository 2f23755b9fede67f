// Sums along paths of a tree, while single vertices change.

import { FenwickTree, HeavyPaths, type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), values = input.ints(n);
  const paths = new HeavyPaths(RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 })));
  const sums = new FenwickTree(paths.arrange(values));
  for (let i = 0; i < q; i++) {
    if (input.int() === 0) sums.add(paths.position(input.int()), input.int());
    else out.line(paths.fold(input.int(), input.int(), 0, (total, l, r) => total + sums.sum(l, r)));
  }
}

if (import.meta.main) run(solve);
