// Connectivity, with each edge added to any earlier version of a graph.

import { PersistentUnionFind, type Reader, run, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const versions = [new PersistentUnionFind(input.int())];
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), groups = versions[input.int() + 1].clone();
    if (type === 0) groups.merge(input.int(), input.int());
    else out.line(Number(groups.same(input.int(), input.int())));
    versions.push(groups);
  }
}

if (import.meta.main) run(solve);
