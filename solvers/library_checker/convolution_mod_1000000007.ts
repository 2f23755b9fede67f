// The product of two polynomials modulo 10^9 + 7.

import { convolution, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(convolution(input.int32s(n), input.int32s(m), 1000000007));
}

if (import.meta.main) run(solve);
