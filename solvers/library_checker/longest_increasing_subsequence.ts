// A longest strictly increasing subsequence.

import { longestIncreasingSubsequence, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const indices = longestIncreasingSubsequence(input.int32s(input.int()));
  out.line(indices.length);
  out.line(indices);
}

if (import.meta.main) run(solve);
