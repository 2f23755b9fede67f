// Sums of ranges, under insertions, deletions, reversals and changes x → bx + c.

import { type Reader, run, Treap, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const list = Treap.sum(input.int32s(n), 998244353);
  for (let q = 0; q < queries; q++) {
    const type = input.int(), i = input.int();
    if (type === 0) list.insert(i, input.int());
    else if (type === 1) list.delete(i);
    else if (type === 2) list.reverse(i, input.int());
    else if (type === 3) list.affine(i, input.int(), input.int(), input.int());
    else out.line(list.prod(i, input.int()));
  }
}

if (import.meta.main) run(solve);
