// The terms of f(x + c).

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, c] = input.ints(2);
  out.line(new PowerSeries(input.int32s(n), 998244353).taylorShift(c).toArray());
}

if (import.meta.main) run(solve);
