// The product of many polynomials.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const factors = Array.from({ length: input.int() }, () => input.ints(input.int() + 1));
  out.line(PowerSeries.product(factors, 998244353).toArray());
}

if (import.meta.main) run(solve);
