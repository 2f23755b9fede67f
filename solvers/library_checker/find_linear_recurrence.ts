// The shortest linear recurrence that a sequence follows.

import { findRecurrence, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const coefficients = findRecurrence(input.int32s(input.int()), 998244353);
  out.line(coefficients.length);
  out.line(coefficients);
}

if (import.meta.main) run(solve);
