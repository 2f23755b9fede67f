export { type Assignment, assignment } from "./assignment.ts";
export { bipartiteMatching, type Matching } from "./bipartite_matching.ts";
export { MaxFlow } from "./max_flow.ts";
export { type CostEdge, type FlowCost, MinCostFlow } from "./min_cost_flow.ts";
export type { FlowEdge, FlowOptions } from "./network.ts";
