export { UnionFind } from "./union_find.ts";
export { PriorityQueue } from "./priority_queue.ts";
