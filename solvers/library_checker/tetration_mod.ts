// Towers of one number modulo any integer.

import { type Reader, run, tetration, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (const [base, height, modulus] of input.rows(input.int(), 3)) {
    out.line(tetration(base, height, modulus));
  }
}

if (import.meta.main) run(solve);
