// The prefix that each suffix shares with the whole string.

import { type Reader, run, type Writer, zAlgorithm } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(zAlgorithm(input.bytes()));
}

if (import.meta.main) run(solve);
