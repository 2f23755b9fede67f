import { randomTree } from "../../../algorithms/random/mod.ts";
import { diameter, RootedTree } from "../../../algorithms/trees/mod.ts";
import type { Kind, Workloads } from "./wide.ts";

const N = 500_000;

function weightedEdges({ random, column }: Kind) {
  const rows = randomTree(random, N), end = (k: number) => Int32Array.from(rows, (row) => row[k]);
  return { from: end(0), to: end(1), weight: column(random.ints(N - 1, 0, 1e9)) };
}

export const workloads: Workloads = {
  distance(kind) {
    const edges = weightedEdges(kind), ends = kind.random.ints(N + 1, 0, N);
    return () => {
      const tree = RootedTree.fromEdges(N, edges);
      let longest = kind.of(0);
      for (let i = 0; i < N; i++) {
        const distance = tree.distance(ends[i], ends[i + 1]);
        if (distance > longest) longest = distance;
      }
      return longest;
    };
  },
  diameter(kind) {
    const edges = weightedEdges(kind);
    return () => diameter(RootedTree.fromEdges(N, edges)).length;
  },
};
