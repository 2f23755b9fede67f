// The polynomial through given points.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.line(PowerSeries.interpolate(input.int32s(n), input.int32s(n), 998244353).toArray());
}

if (import.meta.main) run(solve);
