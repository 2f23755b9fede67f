// Whether numbers up to 10^18 are prime.

import { isPrime, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (const n of input.bigints(input.int())) out.line(isPrime(n) ? "Yes" : "No");
}

if (import.meta.main) run(solve);
