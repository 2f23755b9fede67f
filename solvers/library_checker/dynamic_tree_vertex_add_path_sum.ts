// Sums along paths of a tree, while its edges and single vertices change.

import { LinkCutTree, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int(), tree = LinkCutTree.sum(input.ints(n));
  for (let i = 1; i < n; i++) tree.link(input.int(), input.int());
  for (let i = 0; i < q; i++) {
    const type = input.int(), u = input.int();
    if (type === 0) {
      tree.cut(u, input.int());
      tree.link(input.int(), input.int());
    } else if (type === 1) tree.set(u, tree.get(u) + input.int());
    else out.line(tree.prod(u, input.int()));
  }
}

if (import.meta.main) run(solve);
