// The sum, over all triangles, of the product of their vertices' values.

import { forEachTriangle, Graph, Modular, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), m = input.int(), x = input.ints(n), mod = new Modular(998244353);
  let total = 0;
  forEachTriangle(Graph.undirected(n, input.edges(m, { base: 0 })), (a, b, c) => {
    total = mod.add(total, mod.mul(mod.mul(x[a], x[b]), x[c]));
  });
  out.line(total);
}

if (import.meta.main) run(solve);
