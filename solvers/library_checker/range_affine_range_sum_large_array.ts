// Sums of ranges of up to 10^9 elements, while ranges change by x → bx + c.

import { type Reader, run, SparseSegmentTree, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const tree = SparseSegmentTree.sum(input.int(), 998244353);
  for (let queries = input.int(); queries > 0; queries--) {
    if (input.int() === 0) tree.affine(input.int(), input.int(), input.int(), input.int());
    else out.line(tree.prod(input.int(), input.int()));
  }
}

if (import.meta.main) run(solve);
