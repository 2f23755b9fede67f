// The number and the sum of the elements of a range that are at most a bound.

import { type Reader, run, WaveletMatrix, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  const values = new WaveletMatrix(input.int32s(n));
  for (let q = 0; q < queries; q++) {
    const l = input.int(), r = input.int(), count = values.rank(l, r, input.int() + 1);
    out.line(count, values.sumLeast(l, r, count));
  }
}

if (import.meta.main) run(solve);
