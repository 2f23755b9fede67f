// How many points lie strictly inside each triangle.

import { type Reader, run, TriangleCounter, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const counter = new TriangleCounter(input.rows(input.int(), 2), input.rows(input.int(), 2));
  for (let q = input.int(); q > 0; q--) {
    out.line(counter.count(input.int(), input.int(), input.int()));
  }
}

if (import.meta.main) run(solve);
