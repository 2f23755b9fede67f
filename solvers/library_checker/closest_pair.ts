// The two nearest of each set of points.

import { closestPair, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) {
    out.line(closestPair(input.rows(input.int(), 2))!);
  }
}

if (import.meta.main) run(solve);
