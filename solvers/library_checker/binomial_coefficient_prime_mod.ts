// Binomial coefficients modulo a prime.

import { Binomials, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [queries, prime] = input.ints(2);
  const binomials = new Binomials(prime), [ns, ks] = input.columns(queries, 2);
  out.lines(ns.map((n, i) => binomials.choose(n, ks[i])));
}

if (import.meta.main) run(solve);
