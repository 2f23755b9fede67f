export { type Arborescence, minimumArborescence } from "./arborescence.ts";
export { biconnectedComponents, type Blocks } from "./blocks.ts";
export { bridges, twoEdgeConnectedComponents } from "./bridges.ts";
export { maximumClique, maximumIndependentSet } from "./cliques.ts";
export { type Coloring, minimumColoring } from "./coloring.ts";
export { complementComponents } from "./complement.ts";
export { type Components, connectedComponents, twoColor } from "./components.ts";
export { dominators } from "./dominators.ts";
export type { EdgeColumns, Edges } from "./edges.ts";
export { eulerTrail, type Trail } from "./euler_trail.ts";
export { type Cycle, findCycle } from "./find_cycle.ts";
export { FunctionalGraph } from "./functional_graph.ts";
export { Graph } from "./graph.ts";
export type { ImplicitGraph, Visit } from "./implicit_graph.ts";
export { minimumSpanningTree, type SpanningTree } from "./minimum_spanning_tree.ts";
export {
  type ComponentHooks,
  type Connectivity,
  OfflineConnectivity,
} from "./offline_connectivity.ts";
export { countSpanningTrees } from "./spanning_tree_count.ts";
export { stronglyConnectedComponents } from "./strongly_connected_components.ts";
export { topologicalSort } from "./topological_sort.ts";
export { forEachTriangle } from "./triangles.ts";
export { TwoSat } from "./two_sat.ts";
