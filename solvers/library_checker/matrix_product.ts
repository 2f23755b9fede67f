// The product of two matrices modulo a prime.

import { matrixProduct, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, k] = input.ints(3);
  const a = Array.from({ length: n }, () => input.int32s(m));
  const b = Array.from({ length: m }, () => input.int32s(k));
  out.lines(matrixProduct(a, b, 998244353));
}

if (import.meta.main) run(solve);
