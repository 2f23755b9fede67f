// ABC383 E: pair two lists of vertices so that the heaviest edges on their paths add up to the
// least.

import { abs, min, type Reader, run, sort, table, UnionFind, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, m, k] = input.ints(3), edges = input.rows(m, "index", "index", "int");
  // For each component, how many more of its vertices wait in the first list than in the second.
  const surplus = table(n, 0), sets = new UnionFind(n);
  for (const a of input.indices(k)) surplus[a]++;
  for (const b of input.indices(k)) surplus[b]--;
  let total = 0;
  for (const [u, v, w] of sort(edges, { by: (edge) => edge[2] })) {
    const a = surplus[sets.leader(u)], b = surplus[sets.leader(v)];
    if (!sets.merge(u, v)) continue;
    if (a * b < 0) total += w * min(abs(a), abs(b));
    surplus[sets.leader(u)] = a + b;
  }
  out.line(total);
}

if (import.meta.main) run(solve);
