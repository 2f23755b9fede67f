// The suffixes of a string, in dictionary order.

import { type Reader, run, suffixArray, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(suffixArray(input.bytes()));
}

if (import.meta.main) run(solve);
