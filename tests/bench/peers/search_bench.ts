import { DirectedGraph, Heap } from "data-structure-typed";
import FlatQueue from "flatqueue";
import { PriorityQueue as SdslQueue } from "js-sdsl";
import { PriorityQueue as TstlQueue } from "tstl";
import { n, priorityQueue, shortest, total } from "../search_bench.ts";

/** A binary heap of integers by priority, in typed arrays of a known size. */
class TypedHeap {
  size = 0;
  items: Int32Array;
  priorities: Float64Array;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
    this.priorities = new Float64Array(capacity);
  }

  push(item: number, priority: number) {
    const { items, priorities } = this;
    let i = this.size++;
    for (let up; i > 0 && priorities[up = i - 1 >> 1] > priority; i = up) {
      items[i] = items[up], priorities[i] = priorities[up];
    }
    items[i] = item, priorities[i] = priority;
  }

  pop() {
    const { items, priorities } = this, top = items[0], n = --this.size, priority = priorities[n];
    let i = 0;
    for (let child; (child = 2 * i + 1) < n; i = child) {
      child += +(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      items[i] = items[child], priorities[i] = priorities[child];
    }
    items[i] = items[n], priorities[i] = priority;
    return top;
  }
}

priorityQueue.beside("binary heap in typed arrays", (priorities) => {
  const queue = new TypedHeap(priorities.length);
  let sum = 0;
  for (let i = 0; i < priorities.length; i++) {
    queue.push(i, priorities[i]);
    if (i % 3 === 0) sum ^= priorities[queue.pop()];
  }
  while (queue.size > 0) sum = Math.imul(sum, 3) + priorities[queue.pop()] | 0;
  return sum;
}).beside("flatqueue", (priorities) => {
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

shortest.beside("binary heap in typed arrays", (edges) => {
  const m = edges.length, first = new Int32Array(n).fill(-1), next = new Int32Array(m);
  const to = new Int32Array(m), weight = new Float64Array(m);
  for (let i = 0; i < m; i++) {
    const edge = edges[i];
    next[i] = first[edge[0]], first[edge[0]] = i, to[i] = edge[1], weight[i] = edge[2];
  }
  const distances = new Float64Array(n).fill(Infinity, 1), queue = new TypedHeap(m + 1);
  for (queue.push(0, 0); queue.size > 0;) {
    const distance = queue.priorities[0], v = queue.pop();
    if (distance > distances[v]) continue;
    for (let i = first[v]; i >= 0; i = next[i]) {
      const through = distance + weight[i];
      if (through < distances[to[i]]) queue.push(to[i], distances[to[i]] = through);
    }
  }
  return total(distances);
}).beside("data-structure-typed", (edges) => {
  const graph = new DirectedGraph();
  for (let v = 0; v < n; v++) graph.addVertex(v);
  for (const [from, to, weight] of edges) graph.addEdge(from, to, weight);
  const distances = [...graph.dijkstra(0)!.distMap.values()];
  return total(distances.filter((distance) => distance < Number.MAX_SAFE_INTEGER));
});
