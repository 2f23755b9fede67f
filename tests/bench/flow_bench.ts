import { assignment, bipartiteMatching, MaxFlow, MinCostFlow, Random } from "../../mod.ts";
import { layered } from "./networks.ts";
import { workload } from "./workload.ts";

workload("maximum flow", () => layered(20, 400), ({ source, sink, edges }) => {
  const network = new MaxFlow(sink + 1);
  for (const [from, to, capacity] of edges) network.addEdge(from, to, capacity);
  return network.flow(source, sink);
});

workload("maximum flow, an edge at a time", () => layered(25, 2000), ({ source, sink, edges }) => {
  const network = new MaxFlow(sink + 2), spare = sink + 1;
  for (const [from, to, capacity] of edges) network.addEdge(from, to, capacity);
  let sent = 0;
  for (let i = 0; i < 200; i++) {
    network.addEdge(spare, source, 1);
    sent += network.flow(spare, source);
  }
  return sent;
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
