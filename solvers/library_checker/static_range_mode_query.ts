// A most frequent value of a range, and how often it occurs.

import { rangeModes, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int();
  out.lines(rangeModes(input.int32s(n), input.rows(queries, 2)));
}

if (import.meta.main) run(solve);
