import {
  bellmanFord,
  connectedComponents,
  findCycle,
  floydWarshall,
  Graph,
  minimumSpanningTree,
  Random,
  randomGraph,
  type RandomGraphOptions,
  randomTree,
  stronglyConnectedComponents,
  topologicalSort,
  twoColor,
  TwoSat,
} from "../../mod.ts";
import { workload } from "./workload.ts";

// Edges come in the columns that `Reader.edges` gives. Building the graph is part of each run.
function input(n: number, rows: number[][]) {
  const column = (i: number) => rows.map((row) => row[i]);
  const weight = rows[0].length > 2 ? Float64Array.from(column(2)) : undefined;
  return { n, edges: { from: Int32Array.from(column(0)), to: Int32Array.from(column(1)), weight } };
}

export type GraphInput = ReturnType<typeof input>;

const graph = (n: number, m: number, options: RandomGraphOptions = {}) => () =>
  input(n, randomGraph(new Random(1), n, m, options));

const tree = (n: number) => () => input(n, randomTree(new Random(1), n));

export function sumOfFinite(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) if (Number.isFinite(value)) sum += value;
  return sum;
}

workload(
  "build a graph",
  graph(200_000, 500_000),
  ({ n, edges }) => Graph.undirected(n, edges).targets[n],
);

export const order = workload(
  "topological sort",
  graph(50_000, 100_000, { acyclic: true }),
  ({ n, edges }) => topologicalSort(Graph.directed(n, edges))?.length,
);

export const cycle = workload(
  "find a cycle",
  tree(50_000),
  ({ n, edges }) => findCycle(Graph.undirected(n, edges)) !== undefined,
);

// The graph and the formula are sparse, since the rivals' searches overflow the stack on deep ones.
export const strongComponents = workload(
  "strongly connected components",
  graph(100_000, 105_000, { directed: true }),
  ({ n, edges }) => stronglyConnectedComponents(Graph.directed(n, edges)).groups().length,
);

export const twoSat = workload("2-SAT", graph(200_000, 90_000), ({ n, edges: { from, to } }) => {
  const formula = new TwoSat(n / 2);
  for (let i = 0; i < from.length; i++) {
    formula.addClause(from[i] >> 1, from[i] % 2 === 1, to[i] >> 1, to[i] % 2 === 1);
  }
  return formula.solve() !== undefined;
});

workload(
  "connected components",
  graph(200_000, 200_000),
  ({ n, edges }) => connectedComponents(Graph.undirected(n, edges)).count,
);

workload(
  "two-colouring",
  tree(200_000),
  ({ n, edges }) => twoColor(Graph.undirected(n, edges))?.[1],
);

workload(
  "Bellman-Ford",
  graph(1000, 5000, { directed: true, weights: [-50, 1000] }),
  ({ n, edges }) => sumOfFinite(bellmanFord(Graph.directed(n, edges), 0).distances),
);

workload(
  "Bellman-Ford with negative cycles",
  graph(2500, 5000, { directed: true, weights: [-1000, 1000] }),
  ({ n, edges }) => bellmanFord(Graph.directed(n, edges), edges.from).hasNegativeCycle,
);

export const allPairs = workload(
  "Floyd-Warshall",
  graph(300, 6000, { directed: true, weights: [1, 1e6] }),
  ({ n, edges }) => sumOfFinite(floydWarshall(Graph.directed(n, edges))[0].slice(1)),
);

workload(
  "minimum spanning tree",
  graph(100_000, 200_000, { connected: true, weights: [0, 1e9] }),
  ({ n, edges }) => minimumSpanningTree(n, edges).weight,
);
