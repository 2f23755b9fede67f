export { Grid } from "./grid.ts";
export { gridBfs, gridDistance } from "./grid_bfs.ts";
export { gridDfs } from "./grid_dfs.ts";
export { gridGraph, type GridGraphOptions } from "./grid_graph.ts";
export type { GridSearchOptions } from "./grid_paths.ts";
export { direction, type Moves, neighbors } from "./moves.ts";
export { type RunRules, StraightRuns } from "./straight_runs.ts";
export { rotate, transpose } from "./turns.ts";
export type { WallOptions } from "./walls.ts";
