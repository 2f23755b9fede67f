// A square root of a power series, or -1.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.line(new PowerSeries(input.int32s(n), 998244353).sqrt(n)?.toArray() ?? -1);
}

if (import.meta.main) run(solve);
