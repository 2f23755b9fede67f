import { assignment, MaxFlow, MinCostFlow } from "../../../mod.ts";
import { layered } from "../networks.ts";
import type { Workloads } from "./wide.ts";

export const workloads: Workloads = {
  MaxFlow({ of }) {
    const { source, sink, edges } = layered(20, 800),
      capacities = edges.map((edge) => of(edge[2]));
    return () => {
      const network = new MaxFlow(sink + 1, { zero: of(0) });
      edges.forEach((edge, i) => network.addEdge(edge[0], edge[1], capacities[i]));
      return network.flow(source, sink);
    };
  },

  MinCostFlow({ of }) {
    const { source, sink, edges } = layered(10, 70);
    return () => {
      const network = new MinCostFlow(sink + 1, { zero: of(0) });
      for (const [from, to, capacity, cost] of edges) {
        network.addEdge(from, to, of(capacity), of(cost));
      }
      return network.flow(source, sink).cost;
    };
  },

  assignment({ random, column }) {
    const weights = random.ints(350, 0, 1e4);
    const costs = weights.map((a) => column(weights.map((b) => a * b + random.int(0, 1e4))));
    return () => assignment(costs).cost;
  },
};
