// Sums of ranges of a fixed array.

import { PrefixSums, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), sums = new PrefixSums(input.int32s(n));
  for (let q = 0; q < queries; q++) out.line(sums.sum(input.int(), input.int()));
}

if (import.meta.main) run(solve);
