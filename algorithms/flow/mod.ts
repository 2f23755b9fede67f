export { type Assignment, assignment } from "./assignment.ts";
export { bipartiteMatching, type Matching } from "./bipartite_matching.ts";
export { BoundedFlow, type Circulation } from "./bounded_flow.ts";
export { bipartiteEdgeColoring } from "./edge_coloring.ts";
export { type GeneralMatching, generalMatching } from "./general_matching.ts";
export { MaxFlow } from "./max_flow.ts";
export { type CostEdge, type FlowCost, MinCostFlow } from "./min_cost_flow.ts";
export type { FlowEdge, FlowOptions } from "./network.ts";
