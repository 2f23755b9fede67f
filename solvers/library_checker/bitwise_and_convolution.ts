// A convolution in which indices combine by bitwise and.

import { andConvolution, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const size = 2 ** input.int();
  out.line(andConvolution(input.int32s(size), input.int32s(size), 998244353));
}

if (import.meta.main) run(solve);
