// From the values of a polynomial at 0, 1, … to its values at c, c + 1, …

import { extrapolate, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, c] = input.ints(3);
  out.line(extrapolate(input.int32s(n), c, m, 998244353));
}

if (import.meta.main) run(solve);
