// The Bernoulli numbers 0 to n.

import { bernoulliNumbers, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(bernoulliNumbers(input.int(), 998244353));
}

if (import.meta.main) run(solve);
