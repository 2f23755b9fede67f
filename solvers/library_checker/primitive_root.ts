// A primitive root of primes up to 10^18.

import { primitiveRoot, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (const prime of input.bigints(input.int())) out.line(primitiveRoot(prime));
}

if (import.meta.main) run(solve);
