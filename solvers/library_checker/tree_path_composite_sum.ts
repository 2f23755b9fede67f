// For each root, the sum of every value carried to it through the edges' maps.

import { Modular, type Reader, reroot, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const mod = new Modular(998244353);
  const n = input.int(), values = input.ints(n);
  const [from, to, b, c] = input.columns(n - 1, 4);
  out.line(reroot(RootedTree.fromEdges(n, { from, to }), {
    identity: 0,
    merge: (a, b) => mod.add(a, b),
    addVertex: (sum, v) => mod.add(sum, values[v]),
    // The edge maps each of the subtree's values t to bt + c.
    addEdge: (sum, edge, size) => mod.add(mod.mul(b[edge], sum), mod.mul(c[edge], size)),
  }));
}

if (import.meta.main) run(solve);
