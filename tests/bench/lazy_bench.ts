import { type LazyMonoid, LazySegmentTree, Modular } from "../../mod.ts";
import { operations } from "./operations.ts";
import { workload } from "./workload.ts";

export const mod = new Modular(998244353);
const input = operations(50_000, 2, 9e8);

export const monoids: LazyMonoid<number, number>[] = [{
  identity: 0,
  combine: (a, b) => Math.max(a, b),
  noAction: 0,
  apply: (delta, most) => most + delta,
  compose: (later, earlier) => later + earlier,
}, {
  identity: 1e9,
  combine: (a, b) => Math.min(a, b),
  noAction: 1e9,
  apply: (cap, least) => Math.min(cap, least),
  compose: (later, earlier) => Math.min(later, earlier),
}, {
  identity: 0,
  combine: (a, b) => a | b,
  noAction: -1,
  apply: (mask, bits) => mask & bits,
  compose: (later, earlier) => later & earlier,
}];

export const minimums = workload("LazySegmentTree.min", input, ({ values, steps }) => {
  const tree = LazySegmentTree.min(values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.add(l, r, x);
    else total ^= tree.prod(l, r);
  }
  return total;
});

export const sums = workload("LazySegmentTree.sum", operations(50_000, 2, 1e6), (input) => {
  const tree = LazySegmentTree.sum(input.values);
  let total = 0;
  for (const { kind, l, r, x } of input.steps) {
    if (kind === 0) tree.add(l, r, x);
    else total ^= tree.prod(l, r);
  }
  return total;
});

export const affine = workload("LazySegmentTree.sum, modular", input, ({ values, steps }) => {
  const tree = LazySegmentTree.sum(values, mod);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.affine(l, r, x, r);
    else total ^= tree.prod(l, r);
  }
  return total;
});

export const fields = workload("LazySegmentTree, fields", operations(50_000, 2, 2), (input) => {
  const tree = LazySegmentTree.ofFields(
    input.values.map((x) => ({ ones: x, zeros: 1 - x, pairs: 0 })),
    {
      identity: { ones: 0, zeros: 0, pairs: 0 },
      noAction: { flip: 0 },
      combine({ ones, zeros, pairs }, to, l, r) {
        ones[to] = ones[l] + ones[r];
        zeros[to] = zeros[l] + zeros[r];
        pairs[to] = pairs[l] + pairs[r] + ones[l] * zeros[r];
      },
      apply({ ones, zeros, pairs, flip }, i, f, length) {
        if (!flip[f]) return;
        pairs[i] = ones[i] * zeros[i] - pairs[i];
        ones[i] = zeros[i];
        zeros[i] = length - ones[i];
      },
      compose: ({ flip }, i, f) => flip[i] ^= flip[f],
    },
  );
  const flip = { flip: 1 };
  let total = 0;
  for (const { kind, l, r } of input.steps) {
    if (kind === 0) tree.apply(l, r, flip);
    else total ^= tree.prod(l, r).pairs;
  }
  return total;
});

export const mixed = workload("LazySegmentTree, three monoids", operations(20_000), (input) => {
  const trees = monoids.map((monoid) => LazySegmentTree.of(input.values, monoid));
  let total = 0;
  for (const { kind, l, r, x } of input.steps) {
    for (const tree of trees) {
      if (kind === 0) tree.apply(l, r, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
});
