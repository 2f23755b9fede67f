// ABC382 F: where falling bars come to rest. Drop the lowest first, onto a tree of column tops.

import { argsort, LazySegmentTree, type Reader, run, table, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [h, w, n] = input.ints(3), [row, left, length] = input.columns(n, "int", "index", "int");
  const tops = LazySegmentTree.min(table(w, h + 1));
  for (const i of argsort(row, { descending: true })) {
    const l = left[i], r = l + length[i];
    row[i] = tops.prod(l, r) - 1;
    tops.assign(l, r, row[i]);
  }
  out.lines(row);
}

if (import.meta.main) run(solve);
