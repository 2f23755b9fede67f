import {
  bfs,
  dijkstra,
  Graph,
  PriorityQueue,
  Random,
  randomGraph,
  shortestPath,
  zeroOneBfs,
} from "../../mod.ts";
import { workload } from "./workload.ts";

const random = new Random(1);
export const n = 30_000;
const edges = (most: number) => () =>
  randomGraph(random, n, 3 * n, { directed: true, weights: [0, most + 1] });

/** The sum of the finite distances. */
export function total(distances: Iterable<number>) {
  let sum = 0;
  for (const distance of distances) if (distance < Infinity) sum += distance;
  return sum;
}

export const priorityQueue = workload(
  "PriorityQueue",
  () => random.ints(200_000, 0, 1e9),
  (priorities) => {
    const queue = new PriorityQueue();
    let sum = 0;
    for (let i = 0; i < priorities.length; i++) {
      queue.push(i, priorities[i]);
      if (i % 3 === 0) sum ^= priorities[queue.pop()];
    }
    while (queue.size > 0) sum = Math.imul(sum, 3) + priorities[queue.pop()] | 0;
    return sum;
  },
);

export const shortest = workload(
  "dijkstra",
  edges(1e9),
  (edges) => total(dijkstra(Graph.directed(n, edges), 0).distances),
);
workload(
  "bfs",
  edges(1),
  (edges) => total(bfs(Graph.directed(n, edges), 0).distances),
);
workload(
  "zeroOneBfs",
  edges(1),
  (edges) => total(zeroOneBfs(Graph.directed(n, edges), 0).distances),
);
workload("shortestPath", edges(1e9), (edges) => shortestPath(Graph.directed(n, edges), 0, 1)?.cost);
