// The prime factors of numbers up to 10^18.

import { factorize, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (const n of input.bigints(input.int())) {
    const primes = factorize(n);
    out.line(primes.length, primes);
  }
}

if (import.meta.main) run(solve);
