// The sum of Euler's totient up to 10^10.

import { type Reader, run, totientSum, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(totientSum(input.int()) % 998244353n);
}

if (import.meta.main) run(solve);
