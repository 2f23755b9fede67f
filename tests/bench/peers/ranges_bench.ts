import { FenwickTree, Segtree } from "ac-library-js";
import { BinaryIndexedTree, SegmentTree } from "data-structure-typed";
import * as kit from "../ranges_bench.ts";

const { add, greater, mod, xor } = kit;
const lesser = (a: number, b: number) => Math.min(a, b);

type Line = { a: number; b: number };
const identity = { a: 1, b: 0 };
const compose = (f: Line, g: Line) => ({
  a: mod.mul(g.a, f.a),
  b: mod.add(mod.mul(g.a, f.b), g.b),
});

kit.fenwick.beside("ac-library-js", ({ n, values, steps }) => {
  const tree = new FenwickTree<number>(Number, n);
  values.forEach((x, i) => tree.add(i, x));
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.add(l, x);
    else total ^= tree.sum(l, r);
  }
  return total;
}).beside("data-structure-typed", ({ values, steps }) => {
  const tree = new BinaryIndexedTree(values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.update(l, x);
    else total ^= tree.queryRange(l, r - 1);
  }
  return total;
});

kit.minimums.beside("ac-library-js", ({ values, steps }) => {
  const tree = new Segtree(lesser, () => 1e9, values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.set(l, x);
    else total ^= tree.prod(l, r);
  }
  return total;
}).beside("data-structure-typed", ({ values, steps }) => {
  const tree = new SegmentTree(values, { identity: 1e9, merger: lesser });
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.update(l, x);
    else total ^= tree.query(l, r - 1);
  }
  return total;
});

kit.search.beside("ac-library-js", ({ values, steps }) => {
  const tree = new Segtree(lesser, () => 1e9, values);
  return steps.reduce((total, { l, r }) => total + tree.max_right(l, (least) => least > 5 * r), 0);
}).beside("data-structure-typed", ({ values, steps }) => {
  const tree = new SegmentTree(values, { identity: 1e9, merger: lesser });
  return steps.reduce((total, { l, r }) => total + tree.maxRight(l, (x) => x > 5 * r) + 1, 0);
});

kit.fields.beside("ac-library-js", ({ values, steps }) => {
  const tree = new Segtree(compose, () => identity, values.map((a, b) => ({ a, b })));
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.set(l, { a: x, b: r });
    else total ^= tree.prod(l, r).b;
  }
  return total;
}).beside("data-structure-typed", ({ values, steps }) => {
  const tree = new SegmentTree(values.map((a, b) => ({ a, b })), { identity, merger: compose });
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.update(l, { a: x, b: r });
    else total ^= tree.query(l, r - 1).b;
  }
  return total;
});

kit.monoids.beside("ac-library-js", ({ values, steps }) => {
  const trees = [add, xor, greater].map((combine) => new Segtree(combine, () => 0, values));
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    for (const tree of trees) {
      if (kind === 0) tree.set(l, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
}).beside("data-structure-typed", ({ values, steps }) => {
  const trees = [add, xor, greater].map((merger) =>
    new SegmentTree(values, { identity: 0, merger })
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    for (const tree of trees) {
      if (kind === 0) tree.update(l, x);
      else total ^= tree.query(l, r - 1);
    }
  }
  return total;
});
