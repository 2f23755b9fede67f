// Many sums of 64-bit integers.

import { type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let t = input.int(); t > 0; t--) out.line(input.bigint() + input.bigint());
}

if (import.meta.main) run(solve);
