// The number of primes up to 10^11.

import { countPrimes, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(countPrimes(input.int()));
}

if (import.meta.main) run(solve);
