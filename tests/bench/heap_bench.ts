import { Heap } from "../../mod.ts";
import { type Operations, operations } from "./operations.ts";
import { workload } from "./workload.ts";

export type Step = Operations["steps"][number];

export const ascending = (a: number, b: number) => a - b;
export const descending = (a: number, b: number) => b - a;
export const byStep = (a: Step, b: Step) => a.l - b.l || a.x - b.x;

export const heap = workload("Heap", operations(200_000), ({ values }) => {
  const heap = new Heap(ascending);
  let total = 0;
  for (const x of values) heap.push(x);
  while (heap.size > 0) total = total * 3 + heap.pop() | 0;
  return total;
});

export const heaps = workload("Heap, three comparators", operations(70_000), ({ steps }) => {
  const low = new Heap(ascending), high = new Heap(descending), next = new Heap(byStep);
  let total = 0;
  for (const step of steps) low.push(step.x), high.push(step.x), next.push(step);
  while (low.size > 0) total = total * 3 + low.pop() - high.pop() + next.pop().x | 0;
  return total;
});
