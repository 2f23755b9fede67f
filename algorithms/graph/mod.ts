export { type Components, connectedComponents, twoColor } from "./components.ts";
export { type Cycle, findCycle } from "./find_cycle.ts";
export { type EdgeColumns, type Edges, Graph } from "./graph.ts";
export { minimumSpanningTree, type SpanningTree } from "./minimum_spanning_tree.ts";
export { stronglyConnectedComponents } from "./strongly_connected_components.ts";
export { topologicalSort } from "./topological_sort.ts";
export { TwoSat } from "./two_sat.ts";
