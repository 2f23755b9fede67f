// The rank of a matrix modulo a prime.

import { matrixRank, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  out.line(matrixRank(input.rows(n, m), 998244353));
}

if (import.meta.main) run(solve);
