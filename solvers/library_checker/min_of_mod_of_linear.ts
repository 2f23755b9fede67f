// The least residue along an arithmetic progression.

import { minLinearMod, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let t = input.int(); t > 0; t--) {
    const [n, m, a, b] = input.ints(4);
    out.line(minLinearMod(n, m, a, b));
  }
}

if (import.meta.main) run(solve);
