// All the solutions of linear equations over bits.

import { BitMatrix, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  const found = BitMatrix.read(input, n, m).solve(input.word());
  out.lines(found ? [m - found.rank, found.solution.join(""), ...found.kernel().lines()] : [-1]);
}

if (import.meta.main) run(solve);
