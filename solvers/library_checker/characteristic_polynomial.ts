// The characteristic polynomial of a matrix modulo a prime.

import { characteristicPolynomial, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.line(characteristicPolynomial(input.rows(n, n), 998244353));
}

if (import.meta.main) run(solve);
