// Points in the order of their angles.

import { type Reader, run, sortByAngle, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.lines(sortByAngle(input.rows(input.int(), 2)));
}

if (import.meta.main) run(solve);
