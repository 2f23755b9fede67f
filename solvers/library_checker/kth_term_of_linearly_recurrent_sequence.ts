// A far term of a sequence that follows a linear recurrence.

import { type Reader, recurrenceTerm, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const d = input.int(), k = input.bigint();
  out.line(recurrenceTerm(input.int32s(d), input.int32s(d), k, 998244353));
}

if (import.meta.main) run(solve);
