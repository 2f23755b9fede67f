// Binomial coefficients modulo a prime.

import { Binomials, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [queries, prime] = input.ints(2);
  const binomials = new Binomials(prime);
  for (let i = 0; i < queries; i++) out.line(binomials.choose(input.int(), input.int()));
}

if (import.meta.main) run(solve);
