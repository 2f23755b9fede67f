import { SortedMap, SortedMultiset, SortedSet } from "../../mod.ts";
import { type Operations, operations } from "./operations.ts";
import { workload } from "./workload.ts";

export type Step = Operations["steps"][number];

export const descending = (a: number, b: number) => b - a;
export const byStart = (a: Step, b: Step) => a.l - b.l || a.x - b.x;
export const byEnd = (a: Step, b: Step) => a.r - b.r || a.x - b.x;

export const set = workload("SortedSet", operations(100_000, 2, 4e5), ({ values, steps }) => {
  const set = new SortedSet();
  let total = 0;
  for (const x of values) set.add(x);
  for (const { kind, x } of steps) {
    if (kind === 0) set.delete(x);
    else total ^= set.ceiling(x) ?? -1;
  }
  return total;
});

export const ranks = workload("SortedSet, rank and kth", operations(100_000), ({ values }) => {
  const set = new SortedSet();
  let total = 0;
  for (const x of values) set.add(x), total ^= set.kth(set.rank(x) >> 1);
  return total;
});

export const multiset = workload("SortedMultiset", operations(100_000, 2, 1e5), ({ steps }) => {
  const bag = new SortedMultiset();
  let total = 0;
  for (const { x } of steps) bag.add(x);
  for (const { kind } of steps) total = total * 3 + (kind === 0 ? bag.popMin() : bag.popMax()) | 0;
  return total;
});

export const map = workload("SortedMap", operations(100_000, 2, 2e5), ({ steps }) => {
  const map = new SortedMap();
  let total = 0;
  for (const { l, x } of steps) map.set(x, l), total ^= map.get(l) ?? -1;
  return total;
});

export const sets = workload("SortedSet, three comparators", operations(30_000), ({ steps }) => {
  const high = new SortedSet([], descending);
  const starts = new SortedSet([], byStart), ends = new SortedSet([], byEnd);
  let total = 0;
  for (const step of steps) high.add(step.x), starts.add(step), ends.add(step);
  for (const step of steps) {
    total ^= (high.higher(step.x) ?? 0) ^ (starts.higher(step)?.x ?? 0);
    ends.delete(step);
  }
  return total + ends.size;
});
