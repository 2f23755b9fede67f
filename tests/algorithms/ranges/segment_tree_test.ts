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

Deno.test("only the sums that pass 2^53 are refused", () => {
  const big = Number.MAX_SAFE_INTEGER, tree = SegmentTree.sum([big, 2, 3]);
  assert.throws(() => tree.prod(0, 2), /2\^53/);
  assert.equal(tree.prod(1, 3), 5);
  tree.set(0, 1);
  assert.equal(tree.allProd(), 6);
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
