// @ts-nocheck: the workloads have no annotations, and `deno bench` checks types.
import { FenwickTree, LazySegmentTree, SegmentTree, SparseTable } from "../../../mod.ts";
import { small } from "./small.ts";

const five = (random) => random.ints(5, 0, 100);

small("FenwickTree", five, (xs, hold) => {
  const tree = hold(new FenwickTree(xs));
  tree.add(1, xs[0]);
  return tree.sum(0, 4);
}, (xs, hold) => {
  const cells = hold(new Array(xs.length + 1).fill(0));
  const add = (i: number, x: number) => {
    for (i++; i < cells.length; i += i & -i) cells[i] += x;
  };
  xs.forEach((x, i) => add(i, x));
  add(1, xs[0]);
  let total = 0;
  for (let r = 4; r > 0; r &= r - 1) total += cells[r];
  return total;
});

small("SparseTable", five, (xs, hold) => hold(SparseTable.min(xs)).prod(1, 4), (xs, hold) => {
  const rows = hold([xs.slice()]);
  for (let half = 1; 2 * half <= xs.length; half *= 2) {
    const row = rows[rows.length - 1];
    rows.push(row.slice(half).map((x, i) => Math.min(x, row[i])));
  }
  return Math.min(rows[1][1], rows[1][2]);
});

// The usual recursive tree in arrays of 4n. It changes [1, 3) by `action`, and gives [0, 4).
function plainTree(xs, hold, { identity, combine, noAction, apply, compose }, action) {
  const products = new Array(4 * xs.length).fill(identity);
  const actions = compose && new Array(4 * xs.length).fill(noAction);
  hold([products, actions]);
  const give = (k, f, length) => {
    products[k] = apply(f, products[k], length);
    if (actions) actions[k] = compose(f, actions[k]);
  };
  // Visits the nodes that make up [l, r), or with no range the leaves.
  const walk = (k, lo, hi, l, r, visit) => {
    if (r <= lo || hi <= l) return;
    if (hi - lo === 1 || actions && l <= lo && hi <= r) return visit(k, lo, hi);
    const mid = lo + hi >> 1;
    if (actions) {
      give(2 * k, actions[k], mid - lo), give(2 * k + 1, actions[k], hi - mid);
      actions[k] = noAction;
    }
    walk(2 * k, lo, mid, l, r, visit), walk(2 * k + 1, mid, hi, l, r, visit);
    products[k] = combine(products[2 * k], products[2 * k + 1]);
  };
  const n = xs.length;
  let total = identity;
  walk(1, 0, n, undefined, undefined, (k, i) => products[k] = xs[i]);
  walk(1, 0, n, 1, 3, (k, lo, hi) => give(k, action, hi - lo));
  walk(1, 0, n, 0, 4, (k) => total = combine(total, products[k]));
  return total;
}

const sums = { identity: 0, combine: (a, b) => a + b };
const lows = { identity: Infinity, combine: Math.min };
const totals = { identity: { sum: 0 }, combine: (a, b) => ({ sum: a.sum + b.sum }) };
const fields = { ...totals, combine: ({ sum }, to, l, r) => sum[to] = sum[l] + sum[r] };
const boxed = (random) => five(random).map((sum) => ({ sum }));
const checksum = (product) => product.sum ?? product;

for (
  const [name, make, build, monoid] of [
    ["sum", five, SegmentTree.sum, sums],
    ["min", five, SegmentTree.min, lows],
    ["of", five, (xs) => SegmentTree.of(xs, sums), sums],
    ["ofFields", boxed, (xs) => SegmentTree.ofFields(xs, fields), totals],
  ]
) {
  const assigning = { ...monoid, apply: (value) => value };
  small(`SegmentTree.${name}`, make, (xs, hold) => {
    const tree = hold(build(xs));
    tree.set(1, xs[0]), tree.set(2, xs[0]);
    return checksum(tree.prod(0, 4));
  }, (xs, hold) => checksum(plainTree(xs, hold, assigning, xs[0])));
}

const adding = { noAction: 0, compose: (f, g) => f + g };
const lazySums = { ...sums, ...adding, apply: (f, sum, length) => sum + f * length };
const lazyLows = { ...lows, ...adding, apply: (f, least) => least + f };
const lazyTotals = { ...totals, ...adding, apply: (f, { sum }, n) => ({ sum: sum + f * n }) };
const lazyFields = {
  ...fields,
  noAction: { add: 0 },
  apply: ({ sum, add }, i, f, length) => sum[i] += add[f] * length,
  compose: ({ add }, i, f) => add[i] += add[f],
};

for (
  const [name, make, build, action, monoid] of [
    ["sum", five, LazySegmentTree.sum, { mul: 1, add: 7 }, lazySums],
    [
      "sum, modular",
      five,
      (xs) => LazySegmentTree.sum(xs, 998244353),
      { mul: 1, add: 7 },
      lazySums,
    ],
    ["min", five, LazySegmentTree.min, { mul: 1, add: 7 }, lazyLows],
    ["of", five, (xs) => LazySegmentTree.of(xs, lazySums), 7, lazySums],
    ["ofFields", boxed, (xs) => LazySegmentTree.ofFields(xs, lazyFields), { add: 7 }, lazyTotals],
  ]
) {
  small(`LazySegmentTree.${name}`, make, (xs, hold) => {
    const tree = hold(build(xs));
    tree.apply(1, 3, action);
    return checksum(tree.prod(0, 4));
  }, (xs, hold) => checksum(plainTree(xs, hold, monoid, 7)));
}
