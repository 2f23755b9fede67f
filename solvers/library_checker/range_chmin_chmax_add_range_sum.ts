// Sums of ranges, while ranges are capped from above or below and added to.

import { type Reader, run, SegmentTreeBeats, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const tree = new SegmentTreeBeats(input.int64s(n));
  for (let q = 0; q < queries; q++) {
    const type = input.int(), l = input.int(), r = input.int();
    if (type === 0) tree.chmin(l, r, input.int());
    else if (type === 1) tree.chmax(l, r, input.int());
    else if (type === 2) tree.add(l, r, input.int());
    else out.line(tree.sum(l, r));
  }
}

if (import.meta.main) run(solve);
