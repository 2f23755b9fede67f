// The heaviest path in a tree.

import { diameter, type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int();
  const tree = RootedTree.fromEdges(n, input.edges(n - 1, { base: 0, weighted: true }));
  const { length, path } = diameter(tree);
  out.line(length, path.length);
  out.line(path);
}

if (import.meta.main) run(solve);
