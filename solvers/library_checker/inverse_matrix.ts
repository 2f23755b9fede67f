// The inverse of a matrix modulo a prime.

import { matrixInverse, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  out.lines(matrixInverse(input.rows(n, n), 998244353) ?? [-1]);
}

if (import.meta.main) run(solve);
