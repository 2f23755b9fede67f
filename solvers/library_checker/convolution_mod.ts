// The product of two polynomials modulo 998244353.

import { convolution, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(convolution(input.int32s(n), input.int32s(m), 998244353));
}

if (import.meta.main) run(solve);
