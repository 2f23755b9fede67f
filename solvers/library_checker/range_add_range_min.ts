// Minimums of ranges, while ranges are added to.

import { LazySegmentTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const tree = LazySegmentTree.min(input.int32s(n));
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) tree.add(input.int(), input.int(), input.int());
    else out.line(tree.prod(input.int(), input.int()));
  }
}

if (import.meta.main) run(solve);
