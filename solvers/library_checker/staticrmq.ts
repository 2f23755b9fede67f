// Minimums of ranges of a fixed array.

import { type Reader, run, SparseTable, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), queries = input.int(), table = SparseTable.min(input.int32s(n));
  for (let q = 0; q < queries; q++) out.line(table.prod(input.int(), input.int()));
}

if (import.meta.main) run(solve);
