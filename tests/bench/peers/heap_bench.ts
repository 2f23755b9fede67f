import { Heap } from "data-structure-typed";
import sdsl from "js-sdsl";
import std from "tstl";
import { ascending, byStep, descending, heap, heaps, type Step } from "../heap_bench.ts";

const greater = (a: number, b: number) => a > b, less = (a: number, b: number) => a < b;
const laterStep = (a: Step, b: Step) => byStep(a, b) > 0;

class BinaryHeap<T> {
  items: T[] = [];

  constructor(readonly compare: (a: T, b: T) => number) {}

  push(item: T) {
    const { items, compare } = this;
    let i = items.length;
    for (let up; i > 0 && compare(items[up = i - 1 >> 1], item) > 0; i = up) items[i] = items[up];
    items[i] = item;
  }

  pop() {
    const { items, compare } = this, top = items[0], item = items.pop()!, n = items.length;
    let i = 0;
    for (let child; (child = 2 * i + 1) < n; i = child) {
      if (child + 1 < n) child += +(compare(items[child + 1], items[child]) < 0);
      if (compare(items[child], item) >= 0) break;
      items[i] = items[child];
    }
    if (n > 0) items[i] = item;
    return top;
  }
}

heap.beside("binary heap", ({ values }) => {
  const heap = new BinaryHeap(ascending);
  let total = 0;
  for (const x of values) heap.push(x);
  while (heap.items.length > 0) total = total * 3 + heap.pop() | 0;
  return total;
}).beside("js-sdsl", ({ values }) => {
  const heap = new sdsl.PriorityQueue([], ascending);
  let total = 0;
  for (const x of values) heap.push(x);
  while (heap.size() > 0) total = total * 3 + heap.pop()! | 0;
  return total;
}).beside("data-structure-typed", ({ values }) => {
  const heap = new Heap<number>([], { comparator: ascending });
  let total = 0;
  for (const x of values) heap.add(x);
  while (heap.size > 0) total = total * 3 + heap.pop()! | 0;
  return total;
}).beside("tstl", ({ values }) => {
  const heap = new std.PriorityQueue(greater);
  let total = 0;
  for (const x of values) heap.push(x);
  for (; heap.size() > 0; heap.pop()) total = total * 3 + heap.top() | 0;
  return total;
});

heaps.beside("binary heap", ({ steps }) => {
  const low = new BinaryHeap(ascending), high = new BinaryHeap(descending);
  const next = new BinaryHeap(byStep);
  let total = 0;
  for (const step of steps) low.push(step.x), high.push(step.x), next.push(step);
  while (low.items.length > 0) total = total * 3 + low.pop() - high.pop() + next.pop().x | 0;
  return total;
}).beside("js-sdsl", ({ steps }) => {
  const low = new sdsl.PriorityQueue([], ascending), high = new sdsl.PriorityQueue([], descending);
  const next = new sdsl.PriorityQueue([], byStep);
  let total = 0;
  for (const step of steps) low.push(step.x), high.push(step.x), next.push(step);
  while (low.size() > 0) total = total * 3 + low.pop()! - high.pop()! + next.pop()!.x | 0;
  return total;
}).beside("data-structure-typed", ({ steps }) => {
  const low = new Heap<number>([], { comparator: ascending });
  const high = new Heap<number>([], { comparator: descending });
  const next = new Heap<Step>([], { comparator: byStep });
  let total = 0;
  for (const step of steps) low.add(step.x), high.add(step.x), next.add(step);
  while (low.size > 0) total = total * 3 + low.pop()! - high.pop()! + next.pop()!.x | 0;
  return total;
}).beside("tstl", ({ steps }) => {
  const low = new std.PriorityQueue(greater), high = new std.PriorityQueue(less);
  const next = new std.PriorityQueue(laterStep);
  let total = 0;
  for (const step of steps) low.push(step.x), high.push(step.x), next.push(step);
  for (; low.size() > 0; low.pop(), high.pop(), next.pop()) {
    total = total * 3 + low.top() - high.top() + next.top().x | 0;
  }
  return total;
});
