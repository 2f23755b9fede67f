// Ranks and neighbours in a changing set.

import { type Reader, run, SortedSet, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), set = new SortedSet(input.int32s(n));
  for (let q = 0; q < queries; q++) {
    const type = input.int(), x = input.int();
    if (type === 0) set.add(x);
    else if (type === 1) set.delete(x);
    else if (type === 2) out.line(x <= set.size ? set.kth(x - 1) : -1);
    else if (type === 3) out.line(set.rankAfter(x));
    else out.line((type === 4 ? set.floor(x) : set.ceiling(x)) ?? -1);
  }
}

if (import.meta.main) run(solve);
