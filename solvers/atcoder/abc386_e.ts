// ABC386 E: the greatest XOR of k values of 60 bits, by trying those taken or those left out.

import { combinations, max, min, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, k] = input.ints(2), a = input.bigints(n);
  const start = k <= n - k ? 0n : a.reduce((x, y) => x ^ y);
  let best = 0n;
  for (const chosen of combinations(a, min(k, n - k))) {
    best = max(best, chosen.reduce((x, y) => x ^ y, start));
  }
  out.line(best);
}

if (import.meta.main) run(solve);
