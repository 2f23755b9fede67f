// The power series that undoes a given one.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.line(new PowerSeries(input.int32s(n), 998244353).compositionalInverse(n).toArray());
}

if (import.meta.main) run(solve);
