// Single elements, while ranges change by x → bx + c.

import { LazySegmentTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const tree = LazySegmentTree.sum(input.int32s(n), 998244353);
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) tree.affine(input.int(), input.int(), input.int(), input.int());
    else out.line(tree.get(input.int()));
  }
}

if (import.meta.main) run(solve);
