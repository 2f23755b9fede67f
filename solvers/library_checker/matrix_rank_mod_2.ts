// The rank of a matrix of bits.

import { BitMatrix, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(BitMatrix.read(input, n, m).rank());
}

if (import.meta.main) run(solve);
