// The values of a polynomial at many points.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(new PowerSeries(input.int32s(n), 998244353).evaluate(input.int32s(m)));
}

if (import.meta.main) run(solve);
