// A power of a matrix modulo a prime.

import { matrixPower, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), exponent = input.bigint();
  const a = Array.from({ length: n }, () => input.int32s(n));
  out.lines(matrixPower(a, exponent, 998244353));
}

if (import.meta.main) run(solve);
