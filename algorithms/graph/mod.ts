export { type Components, connectedComponents, twoColor } from "./components.ts";
export type { EdgeColumns, Edges } from "./edges.ts";
export { type Cycle, findCycle } from "./find_cycle.ts";
export { Graph } from "./graph.ts";
export type { ImplicitGraph, Visit } from "./implicit_graph.ts";
export { minimumSpanningTree, type SpanningTree } from "./minimum_spanning_tree.ts";
export { stronglyConnectedComponents } from "./strongly_connected_components.ts";
export { topologicalSort } from "./topological_sort.ts";
export { TwoSat } from "./two_sat.ts";
