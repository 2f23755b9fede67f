// A bag that gives up its least or its greatest item.

import { type Reader, run, SortedMultiset, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), bag = new SortedMultiset(input.int32s(n));
  for (let q = 0; q < queries; q++) {
    const type = input.int();
    if (type === 0) bag.add(input.int());
    else out.line(type === 1 ? bag.popMin() : bag.popMax());
  }
}

if (import.meta.main) run(solve);
