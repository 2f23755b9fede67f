// The least XOR of a value with a member of a changing set.

import { BitTrie, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const set = new BitTrie();
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), x = input.int();
    if (type === 2) out.line(set.minXor(x));
    else if (type === 1) set.delete(x);
    else if (!set.has(x)) set.add(x);
  }
}

if (import.meta.main) run(solve);
