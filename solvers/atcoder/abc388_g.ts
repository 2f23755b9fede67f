// ABC388 G: the most pairs in a range with one at most half the other, by a search over a sparse
// table.

import { binarySearch, lowerBound, type Reader, run, SparseTable, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const a = input.ints(input.int());
  // How far each is from the first that can go under it.
  const gaps = SparseTable.max(a.map((x, i) => lowerBound(a, 2 * x) - i));
  for (const [l, r] of input.rows(input.int(), "index", "int")) {
    const tooMany = (k: number) => 2 * k > r - l || gaps.prod(l, l + k) > r - l - k;
    out.line(binarySearch(1, r - l, tooMany) - 1);
  }
}

if (import.meta.main) run(solve);
