// The product of two polynomials modulo 2^64.

import { convolution, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(convolution(input.bigints(n), input.bigints(m), 2n ** 64n));
}

if (import.meta.main) run(solve);
