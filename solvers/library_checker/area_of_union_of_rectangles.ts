// The area that rectangles cover.

import { areaOfUnion, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  out.line(areaOfUnion(input.rows(input.int(), 4)));
}

if (import.meta.main) run(solve);
