// Sums of ranges, while ranges are reversed.

import { type Reader, run, Treap, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const list = Treap.sum(input.int32s(n));
  for (let q = 0; q < queries; q++) {
    if (input.int() === 0) list.reverse(input.int(), input.int());
    else out.line(list.prod(input.int(), input.int()));
  }
}

if (import.meta.main) run(solve);
