import { SccGraph, TwoSat } from "ac-library-js";
import { DirectedGraph, UndirectedGraph } from "data-structure-typed";
import {
  allPairs,
  cycle,
  type GraphInput,
  order,
  signedPaths,
  strongComponents,
  sumOfFinite,
  twoSat,
} from "../graph_bench.ts";

function fill<G extends DirectedGraph | UndirectedGraph>(graph: G, { n, edges }: GraphInput): G {
  const { from, to, weight } = edges;
  for (let v = 0; v < n; v++) graph.addVertex(v);
  for (let i = 0; i < from.length; i++) graph.addEdge(from[i], to[i], weight?.[i]);
  return graph;
}

const typed = "data-structure-typed";

order.beside(typed, (input) => fill(new DirectedGraph(), input).topologicalSort()?.length);

cycle.beside(typed, (input) => fill(new UndirectedGraph(), input).hasCycle());

strongComponents
  .beside("ac-library-js", ({ n, edges: { from, to } }) => {
    const graph = new SccGraph(n);
    for (let i = 0; i < from.length; i++) graph.add_edge(from[i], to[i]);
    return graph.scc().length;
  })
  .beside(typed, (input) => fill(new DirectedGraph(), input).getSCCs().size);

twoSat.beside("ac-library-js", ({ n, edges: { from, to } }) => {
  const formula = new TwoSat(n / 2);
  for (let i = 0; i < from.length; i++) {
    formula.add_clause(from[i] >> 1, from[i] % 2 === 1, to[i] >> 1, to[i] % 2 === 1);
  }
  return formula.satisfiable();
});

signedPaths.beside(typed, (input) => {
  const { distMap } = fill(new DirectedGraph(), input).bellmanFord(0);
  // It marks an unreached vertex with a huge number.
  return sumOfFinite([...distMap.values()].filter((distance) => distance < 2 ** 52));
});

allPairs.beside(
  typed,
  (input) => sumOfFinite(fill(new DirectedGraph(), input).floydWarshall().costs[0].slice(1)),
);
