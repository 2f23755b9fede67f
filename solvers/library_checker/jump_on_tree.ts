// The vertex some steps along a path in a tree.

import { type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int();
  const tree = RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 }));
  for (let i = 0; i < q; i++) out.line(tree.jump(input.int(), input.int(), input.int()));
}

if (import.meta.main) run(solve);
