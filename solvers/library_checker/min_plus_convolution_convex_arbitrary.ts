// The least sum for each total of two indices, where the first sequence is convex.

import { minPlusConvolution, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(minPlusConvolution(input.int32s(n), input.int32s(m)));
}

if (import.meta.main) run(solve);
