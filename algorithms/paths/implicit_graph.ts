export type { ImplicitGraph, Visit } from "../graph/implicit_graph.ts";
