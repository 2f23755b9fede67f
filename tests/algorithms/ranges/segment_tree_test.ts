import assert from "node:assert/strict";
import { max, min, Modular, Random, SegmentTree, sum } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { checkQueries } from "./model.ts";

function agrees<T>(
  name: string,
  build: (items: T[]) => SegmentTree<T>,
  draw: (random: Random) => T,
  fold: (items: T[]) => T,
  passes?: (product: T) => boolean,
) {
  property(`a segment tree of ${name} agrees with an array`, [fc.nat(), fc.nat(35)], (seed, n) => {
    const random = new Random(seed), items = random.array(n, () => draw(random));
    const tree = build(items);
    for (let step = 0; step < 20; step++) {
      checkQueries(random, tree, items, fold, passes);
      if (n === 0) return;
      const i = random.int(0, n);
      tree.set(i, items[i] = draw(random));
    }
  }, 80);
}

const digit = (random: Random) => random.int(0, 10), mod = new Modular(7);
agrees("sums", SegmentTree.sum, digit, sum, (total) => total < 30);
agrees<number>(
  "residues",
  (a) => SegmentTree.sum(a, mod),
  (r) => digit(r) - 3,
  (a) => mod.of(sum(a)),
);
agrees("minimums", SegmentTree.min, digit, min, (least) => least > 0);
agrees("maximums", SegmentTree.max, digit, max, (most) => most < 9);
const large = (random: Random) => BigInt(random.int(-1000, 1000)) * (2n ** 47n + 1n);
const wide = (build) => (items: bigint[]) => build(BigInt64Array.from(items));
agrees("bigint sums", wide(SegmentTree.sum), large, (items) => sum(items, 0n));
agrees("bigint minimums", wide(SegmentTree.min), large, min, (least) => least > -(10n ** 17n));
agrees("bigint maximums", wide(SegmentTree.max), large, max, (most) => most < 10n ** 17n);
// The first number that is not 0, where the order of the operands matters.
agrees<number>(
  "first numbers",
  (items) => SegmentTree.of(items, { identity: 0, combine: (a, b) => a || b }),
  (random) => random.pick([0, digit(random)]),
  (items) => items.find(Boolean) ?? 0,
);
agrees<string>(
  "strings",
  (items) => SegmentTree.of(items, { identity: "", combine: (a, b) => a + b }),
  (random) => random.string(1, "abc"),
  (items) => items.join(""),
  (text) => !text.includes("ab"),
);
agrees<{ total: number; lowest: number }>(
  "fields",
  (items) =>
    SegmentTree.ofFields(items, {
      identity: { total: 0, lowest: 0 },
      combine({ total, lowest }, to, l, r) {
        total[to] = total[l] + total[r];
        lowest[to] = Math.min(lowest[l], total[l] + lowest[r]);
      },
    }),
  (random) => random.pick([{ total: 1, lowest: 0 }, { total: -1, lowest: -1 }]),
  (items) => {
    let total = 0;
    const lowest = Math.min(0, ...items.map((item) => total += item.total));
    return { total, lowest };
  },
);

Deno.test("a tree of a given size starts at the identity, and can reuse a result", () => {
  assert.equal(SegmentTree.min(3).get(2), Infinity);
  const tree = SegmentTree.ofFields(3, {
    identity: { count: 0 },
    combine: ({ count }, to, l, r) => count[to] = count[l] + count[r],
  });
  tree.set(1, { count: 4 });
  const into = { count: 0 }, kept = tree.prod(0, 1);
  assert.equal(tree.prod(0, 3, into), into);
  assert.deepEqual([into, kept], [{ count: 4 }, { count: 0 }]);
  assert.equal(tree.maxRight(0, ({ count }) => count < 4), 1);
  assert.throws(() => tree.set(1, {} as never), /undefined/);
  assert.equal(tree.get(1).count, 4);
});

Deno.test("whichever query comes first sees all that was set in a tree of a given size", () => {
  const queries = [
    [(tree) => tree.prod(1, 5), 10],
    [(tree) => tree.allProd(), 15],
    [(tree) => tree.maxRight(0, (total) => total < 7), 4],
    [(tree) => tree.minLeft(6, (total) => total < 13), 3],
  ];
  for (const [query, expected] of queries) {
    const tree = SegmentTree.sum(6);
    for (let i = 0; i < 6; i++) tree.set(i, i);
    assert.equal(query(tree), expected);
    tree.set(0, 100);
    assert.equal(tree.allProd(), 115);
  }
});

Deno.test("only the sums that pass 2^53 are refused", () => {
  const big = Number.MAX_SAFE_INTEGER, tree = SegmentTree.sum([big, 2, 3]);
  assert.throws(() => tree.prod(0, 2), /2\^53/);
  assert.equal(tree.prod(1, 3), 5);
  tree.set(0, 1);
  assert.equal(tree.allProd(), 6);
  const wide = SegmentTree.sum([2n ** 62n, 2n ** 62n, -1n]);
  assert.throws(() => wide.prod(0, 2), /64 bits/);
  assert.equal(wide.prod(1, 3), 2n ** 62n - 1n);
  // This sum has the bits that stand for -Infinity.
  assert.throws(() => SegmentTree.sum([-(2n ** 62n), 1n - 2n ** 62n]).allProd(), /64 bits/);
});

Deno.test("a test may keep what it is given, and search another tree", () => {
  const counts = [1, 2, 3, 4].map((count) => ({ count })), identity = { count: 0 };
  const other = SegmentTree.max([1, 9]);
  const trees = [
    SegmentTree.of(counts, { identity, combine: (a, b) => ({ count: a.count + b.count }) }),
    SegmentTree.ofFields(counts, {
      identity,
      combine: ({ count }, to, l, r) => count[to] = count[l] + count[r],
    }),
  ];
  for (const tree of trees) {
    const kept = [], seen = [];
    const end = tree.maxRight(0, (product) => {
      kept.push(product), seen.push({ ...product });
      return other.maxRight(0, (most) => most < product.count) === 0 || product.count < 7;
    });
    assert.deepEqual([end, kept], [3, seen]);
    for (const product of [...kept, tree.get(1), tree.allProd()]) product.count = 100;
    assert.deepEqual([0, 2, 4].map((r) => tree.prod(0, r).count), [0, 3, 10]);
    assert.throws(
      () => other.maxRight(0, () => tree.maxRight(0, () => !other.set(0, 1))),
      /itself/,
    );
  }
});

Deno.test("an object that is changed and set again reaches the root", () => {
  const items = [1, 5, 3, 4].map((cost) => ({ cost }));
  const tree = SegmentTree.of(items, {
    identity: { cost: Infinity },
    combine: (a, b) => a.cost < b.cost ? a : b,
  });
  items[0].cost = 4;
  tree.set(0, items[0]);
  assert.equal(tree.allProd(), items[2]);
  assert.throws(() => tree.set(0, undefined), /store undefined/);
});

Deno.test("a monoid's own mistakes are errors, and Infinity may stand beside bigints", () => {
  for (const identity of [0, ""]) {
    const forgetful = SegmentTree.of([1, 2], { identity, combine() {} });
    assert.throws(() => forgetful.allProd(), /function of the monoid gave/);
  }
  assert.throws(() => SegmentTree.of([1], { combine: Math.min }), /identity/);
  const unreduced = SegmentTree.ofFields([{ x: 5 }, { x: 6 }], {
    identity: { x: 0 },
    modulus: 7,
    combine: ({ x }, to, l, r) => x[to] = x[l] + x[r],
  });
  assert.throws(() => unreduced.allProd(), /left x outside/);
  const pairs = SegmentTree.ofFields([{ x: 1, y: 2 }], { identity: { x: 0, y: 0 }, combine() {} });
  assert.throws(() => pairs.set(0, { x: 5 }), /undefined/);
  assert.deepEqual(pairs.get(0), { x: 1, y: 2 });
  const least = { identity: Infinity, combine: (a, b) => a < b ? a : b };
  assert.equal(SegmentTree.of([2n ** 71n, 2n ** 70n], least).allProd(), 2n ** 70n);
});

Deno.test("a segment tree refuses bad input, and stays as it was", () => {
  const tree = SegmentTree.sum([1, 2, 3]);
  assert.throws(() => tree.set(3, 0), /index 3/);
  assert.throws(() => tree.set(0, NaN), /NaN/);
  assert.throws(() => tree.prod(0.5, 2), /range/);
  assert.throws(() => tree.maxRight(4, () => true), /index 4/);
  assert.throws(() => tree.minLeft(3, (total) => total > 0), /empty range/);
  assert.throws(() => tree.maxRight(0, () => tree.minLeft(3, () => true) === 0), /itself/);
  assert.equal(tree.maxRight(0, (total) => total < tree.prod(0, 3)), 2);
  assert.throws(() => SegmentTree.min(2 ** 30), /2\^27/);
});
