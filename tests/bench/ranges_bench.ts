import { FenwickTree, Modular, SegmentTree, SparseTable } from "../../mod.ts";
import { operations } from "./operations.ts";
import { workload } from "./workload.ts";

export const mod = new Modular(998244353);
export const add = (a: number, b: number) => a + b;
export const xor = (a: number, b: number) => a ^ b;
export const greater = (a: number, b: number) => Math.max(a, b);

export const fenwick = workload("FenwickTree", operations(200_000), ({ values, steps }) => {
  const tree = new FenwickTree(values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.add(l, x);
    else total ^= tree.sum(l, r);
  }
  return total;
});

export const minimums = workload("SegmentTree.min", operations(200_000), ({ values, steps }) => {
  const tree = SegmentTree.min(values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.set(l, x);
    else total ^= tree.prod(l, r);
  }
  return total;
});

export const search = workload(
  "SegmentTree, maxRight",
  operations(200_000),
  ({ values, steps }) => {
    const tree = SegmentTree.min(values);
    return steps.reduce((total, { l, r }) => total + tree.maxRight(l, (least) => least > 5 * r), 0);
  },
);

export const fields = workload("SegmentTree, two fields", operations(100_000, 2, 9e8), (input) => {
  const tree = SegmentTree.ofFields(input.values.map((a, b) => ({ a, b })), {
    identity: { a: 1, b: 0 },
    combine({ a, b }, to, f, g) {
      a[to] = mod.mul(a[g], a[f]);
      b[to] = mod.add(mod.mul(a[g], b[f]), b[g]);
    },
  });
  let total = 0;
  for (const { kind, l, r, x } of input.steps) {
    if (kind === 0) tree.set(l, { a: x, b: r });
    else total ^= tree.prod(l, r).b;
  }
  return total;
});

export const monoids = workload("SegmentTree, three monoids", operations(70_000), (input) => {
  const trees = [add, xor, greater].map((combine) =>
    SegmentTree.of(input.values, { identity: 0, combine })
  );
  let total = 0;
  for (const { kind, l, r, x } of input.steps) {
    for (const tree of trees) {
      if (kind === 0) tree.set(l, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
});

export const table = workload("SparseTable", operations(200_000), ({ values, steps }) => {
  const table = SparseTable.min(values);
  return steps.reduce((total, { l, r }) => total ^ table.prod(l, r), 0);
});
