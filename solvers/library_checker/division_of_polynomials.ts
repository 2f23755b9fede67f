// The quotient and the remainder of two polynomials.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  const { quotient, remainder } = new PowerSeries(input.int32s(n), 998244353).divMod(
    input.int32s(m),
  );
  out.line(quotient.size, remainder.size);
  out.line(quotient.toArray());
  out.line(remainder.toArray());
}

if (import.meta.main) run(solve);
