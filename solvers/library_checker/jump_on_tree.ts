// The vertex some steps along a path in a tree.

import { type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int();
  const tree = RootedTree.fromEdges(n, input.edges(n - 1, { base: 0 }));
  const [from, to, steps] = input.columns(q, 3);
  out.lines(from.map((u, i) => tree.jump(u, to[i], steps[i])));
}

if (import.meta.main) run(solve);
