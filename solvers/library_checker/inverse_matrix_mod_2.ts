// The inverse of a matrix of bits.

import { BitMatrix, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.lines(BitMatrix.read(input, n, n).inverse()?.lines() ?? [-1]);
}

if (import.meta.main) run(solve);
