// A convolution in which indices combine by bitwise xor.

import { type Reader, run, type Writer, xorConvolution } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const size = 2 ** input.int();
  out.line(xorConvolution(input.int32s(size), input.int32s(size), 998244353));
}

if (import.meta.main) run(solve);
