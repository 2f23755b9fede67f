// Numbers the subtrees of a tree, alike where they are isomorphic.

import { type Reader, RootedTree, run, TreeClasses, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), classes = new TreeClasses();
  const numbers = classes.ofSubtrees(RootedTree.fromParents(n, input.int32s(n - 1)));
  out.line(classes.size);
  out.line(numbers);
}

if (import.meta.main) run(solve);
