// Whether two vertices are joined, as edges arrive.

import { type Reader, run, UnionFind, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const groups = new UnionFind(input.int());
  for (let queries = input.int(); queries > 0; queries--) {
    const type = input.int(), u = input.int(), v = input.int();
    if (type === 0) groups.merge(u, v);
    else out.line(Number(groups.same(u, v)));
  }
}

if (import.meta.main) run(solve);
