// Where a longest common substring lies in each of two strings.

import { longestCommonSubstring, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const { length, starts: [a, b] } = longestCommonSubstring(input.bytes(), input.bytes());
  out.line(a, a + length, b, b + length);
}

if (import.meta.main) run(solve);
