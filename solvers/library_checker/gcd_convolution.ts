// A convolution in which the indices, from 1, combine by their gcd.

import { gcdConvolution, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), a = new Int32Array(n + 1), b = new Int32Array(n + 1);
  a.set(input.int32s(n), 1);
  b.set(input.int32s(n), 1);
  out.line(gcdConvolution(a, b, 998244353).subarray(1));
}

if (import.meta.main) run(solve);
