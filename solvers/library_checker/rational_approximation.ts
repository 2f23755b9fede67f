// The nearest fractions with small terms, from below and from above.

import { nearestFractions, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) {
    const limit = input.int(), { low, high } = nearestFractions(input.ints(2), limit);
    out.line(low, high);
  }
}

if (import.meta.main) run(solve);
