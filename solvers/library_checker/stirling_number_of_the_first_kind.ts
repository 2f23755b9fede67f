// A row of the Stirling numbers of the first kind, with their signs.

import { type Reader, run, stirlingCycles, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), p = 998244353;
  out.line(stirlingCycles(n, p).map((count, k) => (n - k) % 2 && count ? p - count : count));
}

if (import.meta.main) run(solve);
