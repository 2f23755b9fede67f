// The ways to split 0 to n things into sets.

import { bellNumbers, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(bellNumbers(input.int(), 998244353));
}

if (import.meta.main) run(solve);
