// ABC389 F: the final rating for each first one. Ratings stay in order, so each contest raises a
// range.

import { LazySegmentTree, range, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const ratings = LazySegmentTree.max(range(500_001));
  for (const [l, r] of input.rows(input.int(), 2)) {
    ratings.add(ratings.maxRight(0, (x) => x < l), ratings.maxRight(0, (x) => x <= r), 1);
  }
  out.lines(input.ints(input.int()).map((x) => ratings.get(x)));
}

if (import.meta.main) run(solve);
