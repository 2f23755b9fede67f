// Logarithms modulo any integer.

import { discreteLog, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (const [base, target, modulus] of input.rows(input.int(), 3)) {
    out.line(discreteLog(base, target, modulus) ?? -1);
  }
}

if (import.meta.main) run(solve);
