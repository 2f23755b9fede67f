// The determinant of a matrix of bits.

import { BitMatrix, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.line(BitMatrix.read(input, n, n).determinant());
}

if (import.meta.main) run(solve);
