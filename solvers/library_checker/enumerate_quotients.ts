// Every value of ⌊n / d⌋, ascending.

import { forEachQuotient, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const quotients: number[] = [];
  forEachQuotient(input.int(), (quotient) => quotients.push(quotient));
  out.lines([quotients.length, quotients.reverse()]);
}

if (import.meta.main) run(solve);
