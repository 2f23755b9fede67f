// The cheapest way to give each row a column of its own.

import { assignment, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  const { cost, columns } = assignment(Array.from({ length: n }, () => input.ints(n)));
  out.line(cost);
  out.line(columns);
}

if (import.meta.main) run(solve);
