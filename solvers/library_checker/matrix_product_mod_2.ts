// The product of two matrices of bits.

import { BitMatrix, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, k] = input.ints(3);
  const a = BitMatrix.read(input, n, m), b = BitMatrix.read(input, m, k);
  out.lines(a.mul(b).lines());
}

if (import.meta.main) run(solve);
