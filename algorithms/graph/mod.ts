export { type EdgeColumns, type Edges, Graph } from "./graph.ts";
