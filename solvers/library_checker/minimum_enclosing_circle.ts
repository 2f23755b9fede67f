// Which points lie on the least circle that holds them all.

import { enclosingCircle, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), marks = new Uint8Array(n);
  for (const i of enclosingCircle(input.rows(n, 2))!.boundary) marks[i] = 1;
  out.line(marks.join(""));
}

if (import.meta.main) run(solve);
