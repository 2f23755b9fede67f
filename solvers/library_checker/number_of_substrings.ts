// How many different substrings a string has.

import { lcpArray, type Reader, run, suffixArray, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const text = input.bytes(), n = text.length;
  const repeats = lcpArray(text, suffixArray(text)).reduce((sum, length) => sum + length, 0);
  out.line(n * (n + 1) / 2 - repeats);
}

if (import.meta.main) run(solve);
