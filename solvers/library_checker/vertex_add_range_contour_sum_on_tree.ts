// Sums over the vertices within a range of distances, while single vertices change.

import { FenwickTree, type Reader, RootedTree, run, TreeContours, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), values = input.ints(n);
  const contours = new TreeContours(RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 })));
  const sums = new FenwickTree(contours.totals(values));
  for (let i = 0; i < q; i++) {
    const type = input.int(), v = input.int(), x = input.int();
    if (type === 0) contours.forEachPosition(v, (position) => sums.add(position, x));
    else out.line(contours.fold(v, x, input.int(), 0, (total, l, r) => total + sums.sum(l, r)));
  }
}

if (import.meta.main) run(solve);
