// Differences between unknowns, as claims about them arrive.

import { Modular, type Reader, run, WeightedUnionFind, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const unknowns = new WeightedUnionFind(input.int(), new Modular(998244353));
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), u = input.int(), v = input.int();
    out.line(type === 0 ? Number(unknowns.merge(u, v, input.int())) : unknowns.diff(u, v) ?? -1);
  }
}

if (import.meta.main) run(solve);
