// Sums of ranges, while single elements change.

import { FenwickTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), tree = new FenwickTree(input.int32s(n));
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) tree.add(input.int(), input.int());
    else out.line(tree.sum(input.int(), input.int()));
  }
}

if (import.meta.main) run(solve);
