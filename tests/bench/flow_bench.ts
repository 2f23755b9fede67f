import { assignment, bipartiteMatching, MaxFlow, MinCostFlow, Random } from "../../mod.ts";
import { workload } from "./workload.ts";

// Layers of `width` vertices, between a source and a sink: rows of `[from, to, capacity, cost]`.
function layered(layers: number, width: number) {
  const random = new Random(1), source = layers * width, sink = source + 1;
  const inner = random.array(4 * (source - width), (i) => {
    const from = i >> 2, to = from - from % width + width + random.int(0, width);
    return [from, to, random.int(1, 100), random.int(0, 1e6)];
  });
  const ends = random.array(width, (v) => [[source, v, 200, 0], [source - 1 - v, sink, 200, 0]]);
  return { source, sink, edges: inner.concat(ends.flat()) };
}

workload("maximum flow", () => layered(20, 400), ({ source, sink, edges }) => {
  const network = new MaxFlow(sink + 1);
  for (const [from, to, capacity] of edges) network.addEdge(from, to, capacity);
  return network.flow(source, sink);
});

workload("minimum-cost flow", () => layered(8, 50), ({ source, sink, edges }) => {
  const network = new MinCostFlow(sink + 1);
  for (const [from, to, capacity, cost] of edges) network.addEdge(from, to, capacity, cost);
  return network.flow(source, sink);
});

workload("bipartite matching", () => {
  const random = new Random(1), column = () => Int32Array.from(random.ints(200_000, 0, 70_000));
  return { from: column(), to: column() };
}, (edges) => bipartiteMatching(70_000, 70_000, edges).size);

workload("assignment", () => {
  const random = new Random(1);
  return random.array(500, () => random.ints(500, -1e9, 1e9));
}, (costs) => assignment(costs).cost);
