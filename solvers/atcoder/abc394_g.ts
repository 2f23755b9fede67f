// ABC394 G: the fewest stairs between two floors, by path minimums on a maximum spanning tree.

import {
  HeavyPaths,
  min,
  minimumSpanningTree,
  type Reader,
  RootedTree,
  run,
  SparseTable,
  type Writer,
} from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [h, w] = input.ints(2), floors = input.ints(h * w), edges: number[][] = [];
  for (let v = 0; v < h * w; v++) {
    if (v % w > 0) edges.push([v - 1, v, -min(floors[v - 1], floors[v])]);
    if (v >= w) edges.push([v - w, v, -min(floors[v - w], floors[v])]);
  }
  // The weights are negated, so the least tree keeps the highest walkways.
  const kept = minimumSpanningTree(h * w, edges).edges.map((i) => edges[i]);
  const paths = new HeavyPaths(RootedTree.fromEdges(h * w, kept, 0), "vertices");
  const lowest = SparseTable.min(paths.arrange(floors));
  for (const [a, b, y, c, d, z] of input.rows(input.int(), 6)) {
    const from = (a - 1) * w + b - 1, to = (c - 1) * w + d - 1;
    out.line(
      y + z - 2 * paths.fold(from, to, min(y, z), (low, l, r) => min(low, lowest.prod(l, r))),
    );
  }
}

if (import.meta.main) run(solve);
