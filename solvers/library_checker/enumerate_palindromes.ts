// The longest palindrome at each centre of a string.

import { manacher, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(manacher(input.bytes()));
}

if (import.meta.main) run(solve);
