// Sums over subtrees, while single vertices change.

import { eulerTour, FenwickTree, type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), values = input.int32s(n);
  const { order, enter, exit } = eulerTour(RootedTree.fromParents(n, input.int32s(n - 1)));
  const sums = new FenwickTree(order.map((v) => values[v]));
  for (let i = 0; i < q; i++) {
    const type = input.int(), v = input.int();
    if (type === 0) sums.add(enter[v], input.int());
    else out.line(sums.sum(enter[v], exit[v]));
  }
}

if (import.meta.main) run(solve);
