// A power of a power series, with an exponent up to 10^18.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), exponent = input.bigint();
  out.line(new PowerSeries(input.int32s(n), 998244353).pow(exponent, n).toArray());
}

if (import.meta.main) run(solve);
