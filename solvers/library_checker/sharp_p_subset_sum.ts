// How many subsets have each sum from 1 to a limit.

import { type Reader, run, subsetSumCounts, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, limit] = input.ints(2);
  out.line(subsetSumCounts(input.int32s(n), limit, 998244353).subarray(1));
}

if (import.meta.main) run(solve);
