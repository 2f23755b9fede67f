// A row of the Stirling numbers of the second kind.

import { type Reader, run, stirlingSubsets, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(stirlingSubsets(input.int(), 998244353));
}

if (import.meta.main) run(solve);
