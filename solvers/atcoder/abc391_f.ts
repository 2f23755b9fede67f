// ABC391 F: the K-th greatest of ab + bc + ca, from a heap of tuples with bigint values.

import { Heap, type Reader, run, sort, table, type Writer } from "../../mod.ts";

export function solve(input: Reader, out: Writer): void {
  const [n, count] = input.ints(2);
  const [a, b, c] = table(3, () => sort(input.bigints(n), { descending: true }));
  const heap = new Heap<[bigint, number, number, number]>({ descending: true });
  const push = (i: number, j: number, k: number) => {
    if (i < n && j < n && k < n) heap.push([a[i] * b[j] + b[j] * c[k] + c[k] * a[i], i, j, k]);
  };
  push(0, 0, 0);
  for (let t = 1; t < count; t++) {
    const [, i, j, k] = heap.pop();
    // Each triple has one parent, so none is pushed twice.
    push(i, j, k + 1);
    if (k === 0) push(i, j + 1, 0);
    if (k === 0 && j === 0) push(i + 1, 0, 0);
  }
  out.line(heap.pop()[0]);
}

if (import.meta.main) run(solve);
