// A power of a power series that has few terms other than 0.

import { PowerSeries, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, k] = input.ints(2), exponent = input.bigint(), terms = new Int32Array(n);
  for (const [i, term] of input.rows(k, 2)) terms[i] = term;
  out.line(new PowerSeries(terms, 998244353).pow(exponent, n).toArray());
}

if (import.meta.main) run(solve);
