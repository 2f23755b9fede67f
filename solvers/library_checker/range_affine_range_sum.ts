// Sums of ranges, while ranges change by x → bx + c.

import { LazySegmentTree, Modular, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const tree = LazySegmentTree.sum(input.int32s(n), new Modular(998244353));
  for (let q = 0; q < queries; q++) {
    const type = input.int(), l = input.int(), r = input.int();
    if (type === 0) tree.affine(l, r, input.int(), input.int());
    else out.line(tree.prod(l, r));
  }
}

if (import.meta.main) run(solve);
