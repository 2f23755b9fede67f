// Searches on the inputs that are hardest for their methods, each beside the plainer way.
import { bellmanFord, dijkstra, Graph, type ImplicitGraph, Random } from "../../mod.ts";
import { workload } from "./workload.ts";

const random = new Random(1);
const total = (distances: Float64Array) =>
  distances.filter(Number.isFinite).reduce((a, b) => a + b);

function againstEdgeLoop(name: string, n: number, make: () => number[][]) {
  const prepare = () => {
    const rows = make(), column = (i: number) => rows.map((row) => row[i]);
    const from = Int32Array.from(column(0)), to = Int32Array.from(column(1));
    return { from, to, weight: Float64Array.from(column(2)) };
  };
  workload(`bellmanFord, ${name}`, prepare, (edges) => {
    const { distances, hasNegativeCycle } = bellmanFord(Graph.directed(n, edges), 0);
    return hasNegativeCycle ? -1 : total(distances);
  }).beside("a loop over the edges", ({ from, to, weight }) => {
    const distances = new Float64Array(n).fill(Infinity, 1);
    for (let round = 0; round < n; round++) {
      let changed = false;
      for (let i = 0; i < from.length; i++) {
        if (distances[from[i]] + weight[i] >= distances[to[i]]) continue;
        distances[to[i]] = distances[from[i]] + weight[i];
        changed = true;
      }
      if (!changed) return total(distances);
    }
    return -1;
  });
}

againstEdgeLoop("one negative cycle", 2000, () => [
  [0, 1, -1],
  [1, 0, 0],
  ...random.array(8000, () => [...random.ints(2, 0, 2000), random.int(0, 1e6)]),
]);

// Light rungs and heavy rails make a queue improve each vertex again and again. Potentials make some
// weights negative, and change no path.
againstEdgeLoop("a grid built against a queue", 10 * 1000, () => {
  const potentials = random.ints(10 * 1000, 0, 1000);
  return potentials.flatMap((_, v) => [
    ...v % 10 < 9 ? [[v, v + 1, 1], [v + 1, v, 1]] : [],
    ...v + 10 < potentials.length ? [[v, v + 10, random.int(10, 1e5)], [v + 10, v, 1e5]] : [],
  ]).map(([u, v, w]) => [u, v, w + potentials[u] - potentials[v]]);
});

// Each step along the path improves the hub, which a queue then follows again.
againstEdgeLoop("a path that feeds a hub", 10_000, () => {
  const rows = random.array(4999, (v) => [[v, v + 1, -1], [v, 5000, 0], [5000, 5001 + v, 1]])
    .flat();
  random.shuffle(rows);
  return rows;
});

const path = (size: number, maxWeight?: number): ImplicitGraph => ({
  size,
  maxWeight,
  edgesFrom: (v, visit) => v + 1 < size && visit(v + 1, 1000),
});

workload(
  "dijkstra with maxWeight, a path",
  () => 300_000,
  (n) => dijkstra(path(n, 1000), 0).distances[n - 1],
)
  .beside("without it", (n) => dijkstra(path(n), 0).distances[n - 1]);
