// All the solutions of linear equations modulo a prime.

import { type Reader, run, solveLinear, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m] = input.ints(2);
  const found = solveLinear(input.rows(n, m), input.ints(n), 998244353);
  out.lines(found ? [m - found.rank, found.solution, ...found.kernel()] : [-1]);
}

if (import.meta.main) run(solve);
