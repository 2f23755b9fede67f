// The determinant of a matrix modulo any integer.

import { determinant, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, modulus] = input.ints(2);
  out.line(determinant(input.rows(n, n), modulus));
}

if (import.meta.main) run(solve);
