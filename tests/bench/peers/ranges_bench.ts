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

// The bottom-up tree that a contestant types, on a typed array if its elements are numbers.
class PlainTree<T> {
  leaves = 1;
  cells: T[];

  constructor(values: T[], readonly identity: T, readonly combine: (a: T, b: T) => T) {
    while (this.leaves < values.length) this.leaves *= 2;
    const Cells = (typeof identity === "number" ? Float64Array : Array) as ArrayConstructor;
    const cells = this.cells = new Cells(2 * this.leaves).fill(identity);
    for (let i = 0; i < values.length; i++) cells[this.leaves + i] = values[i];
    for (let k = this.leaves - 1; k > 0; k--) cells[k] = combine(cells[2 * k], cells[2 * k + 1]);
  }

  set(i: number, value: T) {
    const cells = this.cells;
    cells[i += this.leaves] = value;
    while ((i >>= 1) > 0) cells[i] = this.combine(cells[2 * i], cells[2 * i + 1]);
  }

  prod(l: number, r: number) {
    let left = this.identity, right = left;
    for (l += this.leaves, r += this.leaves; l < r; l >>= 1, r >>= 1) {
      if (l & 1) left = this.combine(left, this.cells[l++]);
      if (r & 1) right = this.combine(this.cells[--r], right);
    }
    return this.combine(left, right);
  }
}

kit.fenwick.beside("typed array", ({ n, values, steps }) => {
  const cells = new Float64Array(n + 1);
  for (let i = 1; i <= n; i++) {
    cells[i] += values[i - 1];
    if (i + (i & -i) <= n) cells[i + (i & -i)] += cells[i];
  }
  const prefix = (r: number) => {
    let sum = 0;
    for (; r > 0; r &= r - 1) sum += cells[r];
    return sum;
  };
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 1) total ^= prefix(r) - prefix(l);
    else for (let i = l + 1; i <= n; i += i & -i) cells[i] += x;
  }
  return total;
}).beside("ac-library-js", ({ n, values, steps }) => {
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

kit.minimums.beside("bottom-up tree", ({ values, steps }) => {
  const tree = new PlainTree(values, Infinity, lesser);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.set(l, x);
    else total ^= tree.prod(l, r);
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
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

kit.search.beside("bottom-up tree", ({ n, values, steps }) => {
  const { cells, leaves } = new PlainTree(values, Infinity, lesser);
  const firstAtMost = (l: number, limit: number) => {
    let k = leaves + l;
    while (cells[k] > limit) {
      if ((++k & k - 1) === 0) return n;
      while ((k & 1) === 0) k >>= 1;
    }
    while (k < leaves) k = cells[2 * k] > limit ? 2 * k + 1 : 2 * k;
    return k - leaves;
  };
  return steps.reduce((total, { l, r }) => total + firstAtMost(l, 5 * r), 0);
}).beside("ac-library-js", ({ values, steps }) => {
  const tree = new Segtree(lesser, () => 1e9, values);
  return steps.reduce((total, { l, r }) => total + tree.max_right(l, (least) => least > 5 * r), 0);
}).beside("data-structure-typed", ({ values, steps }) => {
  const tree = new SegmentTree(values, { identity: 1e9, merger: lesser });
  return steps.reduce((total, { l, r }) => total + tree.maxRight(l, (x) => x > 5 * r) + 1, 0);
});

kit.fields.beside("bottom-up tree", ({ values, steps }) => {
  const tree = new PlainTree(values.map((a, b) => ({ a, b })), identity, compose);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.set(l, { a: x, b: r });
    else total ^= tree.prod(l, r).b;
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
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

kit.monoids.beside("bottom-up tree", ({ values, steps }) => {
  const trees = [add, xor, greater].map((combine) => new PlainTree(values, 0, combine));
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    for (const tree of trees) {
      if (kind === 0) tree.set(l, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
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

kit.table.beside("typed arrays", ({ n, values, steps }) => {
  const rows = [Int32Array.from(values)];
  for (let half = 1; 2 * half <= n; half *= 2) {
    const last = rows[rows.length - 1], row = new Int32Array(last.length - half);
    for (let i = 0; i < row.length; i++) row[i] = Math.min(last[i], last[i + half]);
    rows.push(row);
  }
  return steps.reduce((total, { l, r }) => {
    const k = 31 - Math.clz32(r - l);
    return total ^ Math.min(rows[k][l], rows[k][r - (1 << k)]);
  }, 0);
});
