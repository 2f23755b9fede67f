export { bellmanFord, type SignedPaths } from "./bellman_ford.ts";
export { bfs } from "./bfs.ts";
export { type Route, shortestPath } from "./both_ends.ts";
export { Dijkstra, dijkstra, zeroOneBfs } from "./dijkstra.ts";
export { floydWarshall } from "./floyd_warshall.ts";
export type { Distances, SearchOptions, ShortestPaths, Sources } from "./shortest_paths.ts";
export { searchStates, type StateMoves, type StateOptions, type StateSearch } from "./states.ts";
export { type EdgeWalk, type Stitch, stitch } from "./stitch.ts";
