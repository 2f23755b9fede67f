// Every maximal repetition in a string.

import { periodicRuns, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const runs = periodicRuns(input.bytes());
  out.line(runs.length);
  out.lines(runs);
}

if (import.meta.main) run(solve);
