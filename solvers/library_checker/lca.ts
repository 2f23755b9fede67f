// Lowest common ancestors.

import { type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int();
  const tree = RootedTree.fromParents(n, input.int32s(n - 1));
  const { from, to } = input.edges(q, { base: 0 });
  out.lines(from.map((u, i) => tree.lca(u, to[i])));
}

if (import.meta.main) run(solve);
