import { DirectedGraph, Heap } from "data-structure-typed";
import FlatQueue from "flatqueue";
import { PriorityQueue as SdslQueue } from "js-sdsl";
import { PriorityQueue as TstlQueue } from "tstl";
import { n, priorityQueue, shortest, total } from "../search_bench.ts";

priorityQueue.beside("flatqueue", (priorities) => {
  const queue = new FlatQueue<number>(priorities.length);
  let sum = 0;
  for (let i = 0; i < priorities.length; i++) {
    queue.push(i, priorities[i]);
    if (i % 3 === 0) sum ^= priorities[queue.pop()!];
  }
  while (queue.length > 0) sum = Math.imul(sum, 3) + priorities[queue.pop()!] | 0;
  return sum;
}).beside("js-sdsl", (priorities) => {
  const queue = new SdslQueue<number>([], (a, b) => priorities[a] - priorities[b]);
  let sum = 0;
  for (let i = 0; i < priorities.length; i++) {
    queue.push(i);
    if (i % 3 === 0) sum ^= priorities[queue.pop()!];
  }
  while (queue.length > 0) sum = Math.imul(sum, 3) + priorities[queue.pop()!] | 0;
  return sum;
}).beside("tstl", (priorities) => {
  const queue = new TstlQueue<number>((a, b) => priorities[a] > priorities[b]);
  let sum = 0;
  for (let i = 0; i < priorities.length; i++) {
    queue.push(i);
    if (i % 3 > 0) continue;
    sum ^= priorities[queue.top()];
    queue.pop();
  }
  for (; !queue.empty(); queue.pop()) sum = Math.imul(sum, 3) + priorities[queue.top()] | 0;
  return sum;
}).beside("data-structure-typed", (priorities) => {
  const queue = new Heap<number>([], { comparator: (a, b) => priorities[a] - priorities[b] });
  let sum = 0;
  for (let i = 0; i < priorities.length; i++) {
    queue.add(i);
    if (i % 3 === 0) sum ^= priorities[queue.pop()!];
  }
  while (queue.size > 0) sum = Math.imul(sum, 3) + priorities[queue.pop()!] | 0;
  return sum;
});

shortest.beside("data-structure-typed", (edges) => {
  const graph = new DirectedGraph();
  for (let v = 0; v < n; v++) graph.addVertex(v);
  for (const [from, to, weight] of edges) graph.addEdge(from, to, weight);
  const distances = [...graph.dijkstra(0)!.distMap.values()];
  return total(distances.filter((distance) => distance < Number.MAX_SAFE_INTEGER));
});
