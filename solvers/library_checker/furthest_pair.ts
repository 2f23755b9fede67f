// The two furthest apart of each set of points.

import { furthestPair, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let cases = input.int(); cases > 0; cases--) {
    out.line(furthestPair(input.rows(input.int(), 2))!);
  }
}

if (import.meta.main) run(solve);
