import { type Reader, RootedTree, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const n = input.int(), q = input.int();
  const tree = RootedTree.fromParents(n, input.int32s(n - 1));
  for (let i = 0; i < q; i++) out.line(tree.lca(input.int(), input.int()));
}

if (import.meta.main) run(solve);
