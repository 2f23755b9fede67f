import * as kit from "../../../mod.ts";
import type { Kind, Workloads } from "./wide.ts";

// Potentials make about a third of the weights negative, and no cycle.
function edges({ random, column }: Kind, n: number, m: number, signed = false) {
  const from = Int32Array.from(random.ints(m, 0, n)), to = Int32Array.from(random.ints(m, 0, n));
  const potentials = random.ints(n, 0, signed ? 2e9 : 1);
  const weight = random.ints(m, 0, 1e9).map((w, i) => w + potentials[from[i]] - potentials[to[i]]);
  return { from, to, weight: column(weight) };
}

const N = 200_000;

export const workloads: Workloads = {
  dijkstra(kind) {
    const list = edges(kind, N, 2 * N);
    return () => kit.dijkstra(kit.Graph.undirected(N, list), 0).distances[1];
  },
  "dijkstra, implicit"({ random, of, column }) {
    const side = 700, size = side * side, costs = column(random.ints(size, 0, 1e9));
    const graph: kit.ImplicitGraph = {
      size,
      zero: of(0),
      edgesFrom(v, visit) {
        if (v + 1 < size) visit(v + 1, costs[v]);
        if (v + side < size) visit(v + side, costs[v + 1]);
      },
    };
    return () => kit.dijkstra(graph, 0).distanceTo(size - 1);
  },
  shortestPath(kind) {
    const list = edges(kind, N, 2 * N);
    return () => {
      const graph = kit.Graph.directed(N, list);
      return [1, 2, 3, 4, 5, 6].map((goal) => kit.shortestPath(graph, 0, goal)?.cost);
    };
  },
  stitch(kind) {
    const list = edges(kind, N, 2 * N), { from, to, weight } = list;
    return () => {
      const graph = kit.Graph.undirected(N, list);
      return kit.stitch(new kit.Dijkstra(graph, 0), new kit.Dijkstra(graph, 1), (visit) => {
        for (let i = 0; i < 10; i++) visit(from[i], to[i], weight[i]);
      })?.cost;
    };
  },
  bellmanFord(kind) {
    const list = edges(kind, N, 2 * N, true);
    return () => kit.bellmanFord(kit.Graph.directed(N, list), [0, 1, 2]).distances[3];
  },
  floydWarshall(kind) {
    const list = edges(kind, 400, 8000, true);
    return () => kit.floydWarshall(kit.Graph.directed(400, list))[0][1];
  },
  minimumSpanningTree(kind) {
    const list = edges(kind, N, 4 * N);
    return () => kit.minimumSpanningTree(N, list).weight;
  },
  searchStates({ random, of, column }) {
    const side = 500, costs = column(random.ints(side, 1, 1e9));
    return () =>
      kit.searchStates([0, 0], ([x, y], visit) => {
        if (x + 1 < side) visit([x + 1, y], costs[y]);
        if (y + 1 < side) visit([x, y + 1], costs[x]);
      }, { goal: [side - 1, side - 1], zero: of(0) }).distance;
  },
  FunctionalGraph({ random, of, column }) {
    const next = random.permutation(N), values = column(random.ints(N, 0, 1e3));
    return () => {
      const sum = new kit.FunctionalGraph(next).along(values);
      let total = of(0);
      for (let v = 0; v < N; v += 2) total += sum(v, of(1e7));
      return total;
    };
  },
};
