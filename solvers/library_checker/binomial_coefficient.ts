// Binomial coefficients of numbers up to 10^18, modulo any integer.

import { CompositeBinomials, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [cases, modulus] = input.ints(2), binomials = new CompositeBinomials(modulus);
  for (let i = 0; i < cases; i++) out.line(binomials.choose(input.bigint(), input.bigint()));
}

if (import.meta.main) run(solve);
