// Square roots modulo primes.

import { type Reader, run, sqrtMod, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let t = input.int(); t--;) out.line(sqrtMod(input.int(), input.int()) ?? -1);
}

if (import.meta.main) run(solve);
