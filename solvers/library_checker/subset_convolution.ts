// A convolution in which indices combine by the union of disjoint sets.

import { type Reader, run, subsetConvolution, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const size = 2 ** input.int();
  out.line(subsetConvolution(input.int32s(size), input.int32s(size), 998244353));
}

if (import.meta.main) run(solve);
