// The ways to write each of 0 to n as a sum.

import { partitionNumbers, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(partitionNumbers(input.int(), 998244353));
}

if (import.meta.main) run(solve);
