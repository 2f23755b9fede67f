import { LazySegtree } from "ac-library-js";
import type { LazyMonoid } from "../../../mod.ts";
import { affine, fields, minimums, mixed, mod, monoids, sums } from "../lazy_bench.ts";

// The recursive tree that a contestant types, on typed arrays where the values are numbers.
function plainTree<T, Action>(values: T[], monoid: LazyMonoid<T, Action>) {
  const { identity, noAction, combine, apply, compose } = monoid, n = values.length;
  const filled = <Value>(value: Value): Value[] =>
    new ((typeof value === "number" ? Float64Array : Array) as ArrayConstructor)(
      2 << 32 - Math.clz32(n),
    ).fill(value);
  const products = filled(identity), actions = filled(noAction);
  function give(k: number, action: Action, length: number) {
    products[k] = apply(action, products[k], length);
    actions[k] = compose(action, actions[k]);
  }
  function push(k: number, lo: number, mid: number, hi: number) {
    if (actions[k] === noAction) return;
    give(2 * k, actions[k], mid - lo);
    give(2 * k + 1, actions[k], hi - mid);
    actions[k] = noAction;
  }
  function build(k: number, lo: number, hi: number): T {
    if (hi - lo === 1) return products[k] = values[lo];
    const mid = lo + hi >> 1;
    return products[k] = combine(build(2 * k, lo, mid), build(2 * k + 1, mid, hi));
  }
  function update(l: number, r: number, action: Action, k = 1, lo = 0, hi = n) {
    if (l <= lo && hi <= r) return give(k, action, hi - lo);
    const mid = lo + hi >> 1;
    push(k, lo, mid, hi);
    if (l < mid) update(l, r, action, 2 * k, lo, mid);
    if (mid < r) update(l, r, action, 2 * k + 1, mid, hi);
    products[k] = combine(products[2 * k], products[2 * k + 1]);
  }
  function prod(l: number, r: number, k = 1, lo = 0, hi = n): T {
    if (l <= lo && hi <= r) return products[k];
    const mid = lo + hi >> 1;
    push(k, lo, mid, hi);
    if (r <= mid) return prod(l, r, 2 * k, lo, mid);
    if (mid <= l) return prod(l, r, 2 * k + 1, mid, hi);
    return combine(prod(l, r, 2 * k, lo, mid), prod(l, r, 2 * k + 1, mid, hi));
  }
  build(1, 0, n);
  return { update, prod };
}

const add = (a: number, b: number) => a + b;

minimums.beside("recursive tree", ({ values, steps }) => {
  const tree = plainTree(values, {
    identity: Infinity,
    combine: Math.min,
    noAction: 0,
    apply: add,
    compose: add,
  });
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.update(l, r, x);
    else total ^= tree.prod(l, r);
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
  const tree = new LazySegtree<number, number>(Math.min, () => Infinity, add, add, () => 0, values);
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.apply(l, r, x);
    else total ^= tree.prod(l, r);
  }
  return total;
});

// Its actions are not told the length of a range, so a node has to carry it.
type Total = { sum: number; length: number };
const none = { sum: 0, length: 0 }, single = (sum: number) => ({ sum, length: 1 });

// Sums under additions need no lazy tree: two Fenwick trees keep the slope and the offset of a prefix.
sums.beside("two Fenwick trees", ({ n, values, steps }) => {
  const slopes = new Float64Array(n + 1),
    offsets = new Float64Array(n + 1),
    first = new Float64Array(n + 1);
  for (let i = 0; i < n; i++) first[i + 1] = first[i] + values[i];
  const addFrom = (l: number, x: number) => {
    for (let i = l + 1; i <= n; i += i & -i) slopes[i] += x, offsets[i] += x * l;
  };
  const prefix = (r: number) => {
    let slope = 0, offset = 0;
    for (let i = r; i > 0; i &= i - 1) slope += slopes[i], offset += offsets[i];
    return first[r] + slope * r - offset;
  };
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) addFrom(l, x), addFrom(r, -x);
    else total ^= prefix(r) - prefix(l);
  }
  return total;
}).beside("recursive tree", ({ values, steps }) => {
  const apply = (delta: number, sum: number, length: number) => sum + delta * length;
  const tree = plainTree(values, { identity: 0, combine: add, noAction: 0, apply, compose: add });
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.update(l, r, x);
    else total ^= tree.prod(l, r);
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
  const tree = new LazySegtree<Total, number>(
    (a, b) => ({ sum: a.sum + b.sum, length: a.length + b.length }),
    () => none,
    (delta, { sum, length }) => ({ sum: sum + delta * length, length }),
    (later, earlier) => later + earlier,
    () => 0,
    values.map(single),
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.apply(l, r, x);
    else total ^= tree.prod(l, r).sum;
  }
  return total;
});

affine.beside("recursive tree", ({ values, steps }) => {
  const tree = plainTree(values, {
    identity: 0,
    combine: (a, b) => mod.add(a, b),
    noAction: { a: 1, b: 0 },
    apply: ({ a, b }, sum, length) => mod.add(mod.mul(a, sum), mod.mul(b, length)),
    compose: (f, g) => ({ a: mod.mul(f.a, g.a), b: mod.add(mod.mul(f.a, g.b), f.b) }),
  });
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.update(l, r, { a: x, b: r });
    else total ^= tree.prod(l, r);
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
  const unchanged = { a: 1, b: 0 };
  const tree = new LazySegtree<Total, typeof unchanged>(
    (a, b) => ({ sum: mod.add(a.sum, b.sum), length: a.length + b.length }),
    () => none,
    ({ a, b }, { sum, length }) => ({ sum: mod.add(mod.mul(a, sum), mod.mul(b, length)), length }),
    (f, g) => ({ a: mod.mul(f.a, g.a), b: mod.add(mod.mul(f.a, g.b), f.b) }),
    () => unchanged,
    values.map(single),
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    if (kind === 0) tree.apply(l, r, { a: x, b: r });
    else total ^= tree.prod(l, r).sum;
  }
  return total;
});

const bit = (x: number) => ({ ones: x, zeros: 1 - x, pairs: 0 }),
  empty = { ones: 0, zeros: 0, pairs: 0 };
type Bits = typeof empty;
const flipping = {
  identity: empty,
  combine: (a: Bits, b: Bits) => ({
    ones: a.ones + b.ones,
    zeros: a.zeros + b.zeros,
    pairs: a.pairs + b.pairs + a.ones * b.zeros,
  }),
  noAction: 0,
  apply: (flip: number, a: Bits) =>
    flip ? { ones: a.zeros, zeros: a.ones, pairs: a.ones * a.zeros - a.pairs } : a,
  compose: (later: number, earlier: number) => later ^ earlier,
};

fields.beside("recursive tree", ({ values, steps }) => {
  const tree = plainTree(values.map(bit), flipping);
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) tree.update(l, r, 1);
    else total ^= tree.prod(l, r).pairs;
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
  const { combine, apply, compose } = flipping;
  const tree = new LazySegtree(combine, () => empty, apply, compose, () => 0, values.map(bit));
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) tree.apply(l, r, 1);
    else total ^= tree.prod(l, r).pairs;
  }
  return total;
});

mixed.beside("recursive tree", ({ values, steps }) => {
  const trees = monoids.map((monoid) => plainTree(values, monoid));
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    for (const tree of trees) {
      if (kind === 0) tree.update(l, r, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
}).beside("ac-library-js", ({ values, steps }) => {
  // None of these monoids uses the length.
  const trees = monoids.map(({ combine, identity, apply, compose, noAction }) =>
    new LazySegtree(
      combine,
      () => identity,
      apply as typeof compose,
      compose,
      () => noAction,
      values,
    )
  );
  let total = 0;
  for (const { kind, l, r, x } of steps) {
    for (const tree of trees) {
      if (kind === 0) tree.apply(l, r, x);
      else total ^= tree.prod(l, r);
    }
  }
  return total;
});
