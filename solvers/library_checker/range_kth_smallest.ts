// The k-th least element of a range.

import { type Reader, run, WaveletMatrix, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const values = new WaveletMatrix(input.int32s(n));
  for (let q = 0; q < queries; q++) out.line(values.kth(input.int(), input.int(), input.int()));
}

if (import.meta.main) run(solve);
