// The number of distinct values in a range: the elements whose previous twin lies before it.

import { compress, type Reader, run, WaveletMatrix, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), { ranks } = compress(input.int32s(n));
  const latest = new Int32Array(n).fill(-1);
  const previous = new WaveletMatrix(ranks.map((rank, i) => {
    const twin = latest[rank];
    latest[rank] = i;
    return twin;
  }));
  for (let q = 0; q < queries; q++) {
    const l = input.int();
    out.line(previous.rank(l, input.int(), l));
  }
}

if (import.meta.main) run(solve);
