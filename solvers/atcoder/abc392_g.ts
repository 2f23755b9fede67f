// ABC392 G: the three-term progressions in a set, from the number of pairs with each sum.

import { convolution, max, type Reader, run, sum, table, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const s = input.ints(input.int()), has = table(max(s) + 1, 0);
  for (const x of s) has[x] = 1;
  const pairs = convolution(has, has, 998244353);
  out.line(sum(s.map((b) => (pairs[2 * b] - 1) / 2)));
}

if (import.meta.main) run(solve);
