// The least residue along an arithmetic progression.

import { minLinearMod, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (const [n, m, a, b] of input.rows(input.int(), 4)) out.line(minLinearMod(n, m, a, b));
}

if (import.meta.main) run(solve);
