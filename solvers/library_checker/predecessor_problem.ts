// The neighbours of a key in a changing set of small integers.

import { Bitset, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [, queries] = input.ints(2), set = Bitset.fromDigits(input.bytes());
  for (let q = 0; q < queries; q++) {
    const type = input.int(), key = input.int();
    if (type === 0) set.add(key);
    else if (type === 1) set.delete(key);
    else if (type === 2) out.line(Number(set.has(key)));
    else out.line(type === 3 ? set.next(key) : set.previous(key));
  }
}

if (import.meta.main) run(solve);
