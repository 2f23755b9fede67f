// The bounds of a string's Lyndon words.

import { lyndonFactorization, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(lyndonFactorization(input.bytes()));
}

if (import.meta.main) run(solve);
