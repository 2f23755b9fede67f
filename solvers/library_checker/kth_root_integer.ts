// Integer roots of numbers below 2^64.

import { iroot, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) out.line(iroot(input.bigint(), input.int()));
}

if (import.meta.main) run(solve);
