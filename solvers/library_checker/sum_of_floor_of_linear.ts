// Sums of floor((ai + b) / m).

import { floorSum, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  for (let t = input.int(); t > 0; t--) {
    const [n, m, a, b] = input.ints(4);
    out.line(floorSum(n, m, a, b));
  }
}

if (import.meta.main) run(solve);
