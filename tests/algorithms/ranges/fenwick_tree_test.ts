import assert from "node:assert/strict";
import { FenwickTree, Modular, Random, sum } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { randomRange } from "./model.ts";

property("a Fenwick tree agrees with an array", [fc.nat(), fc.nat(40)], (seed, n) => {
  const random = new Random(seed), values = random.ints(n, 0, 5), tree = new FenwickTree(values);
  for (let step = 0; step < 30; step++) {
    const [l, r] = randomRange(random, n), x = random.int(0, 5), limit = random.int(-1, 3 * n);
    assert.equal(tree.sum(l, r), sum(values.slice(l, r)));
    assert.equal(tree.maxRight(limit), values.filter((_, i) => tree.sum(0, i + 1) <= limit).length);
    const within = values.slice(l).filter((_, i) => tree.sum(l, l + i + 1) <= 3 * x);
    assert.equal(tree.maxRight(l, (total) => total <= 3 * x), l + within.length);
    if (l === n) continue;
    assert.equal(tree.get(l), values[l]);
    if (random.chance()) tree.set(l, values[l] = x);
    else tree.add(l, x), values[l] += x;
  }
});

Deno.test("a Fenwick tree refuses bad input and overflow, and stays as it was", () => {
  const big = Number.MAX_SAFE_INTEGER, tree = new FenwickTree(4);
  tree.add(3, big);
  assert.throws(() => tree.add(0, 2), /exact/);
  assert.throws(() => tree.add(4, 1), /index 4/);
  assert.throws(() => tree.add(0, NaN), /NaN/);
  assert.throws(() => tree.sum(2, 1), /range/);
  assert.throws(() => tree.maxRight(5, () => true), /range/);
  assert.throws(() => tree.maxRight(0, (total) => total > 0), /empty range/);
  assert.deepEqual([0, 1, 2, 3].map((i) => tree.get(i)), [0, 0, 0, big]);
  assert.throws(() => new FenwickTree([big, 0, 2]).sum(0, 3), /exact/);
  assert.throws(() => new FenwickTree(-1), /size/);
});

property(
  "a Fenwick tree of bigints or of residues agrees with an array",
  [fc.nat(), fc.nat(40)],
  (seed, n) => {
    const random = new Random(seed), draw = () => BigInt(random.int(0, 2 ** 20)) * (2n ** 32n + 1n);
    const m = random.pick([1, 7, 2 ** 31 - 1]), values = BigInt64Array.from(random.array(n, draw));
    const wide = new FenwickTree(values),
      residues = new FenwickTree(values, seed & 1 ? m : new Modular(m));
    for (let step = 0; step < 30; step++) {
      const [l, r] = randomRange(random, n), x = random.chance() ? draw() : random.int(1, 5);
      const total = sum(values.slice(l, r));
      assert.deepEqual([wide.sum(l, r), residues.sum(l, r)], [total, Number(total % BigInt(m))]);
      if (l === n) continue;
      assert.deepEqual([0n, -1n].map((less) => wide.maxRight(wide.sum(0, l + 1) + less)), [
        l + 1,
        l,
      ]);
      assert.equal(wide.maxRight(l, (part) => part <= total), r);
      const method = random.pick(["add", "set"]);
      for (const tree of [wide, residues]) tree[method](l, x);
      values[l] = BigInt(x) + (method === "add" ? values[l] : 0n);
    }
  },
  60,
);

Deno.test("a Fenwick tree never wraps a bigint, and does not search residues", () => {
  const big = 2n ** 63n - 1n, tree = new FenwickTree([0n, 0n, 0n, big]);
  assert.throws(() => tree.add(0, 1n), /64 bits/);
  assert.deepEqual([0, 1, 2, 3].map((i) => tree.get(i)), [0n, 0n, 0n, big]);
  assert.equal(tree.maxRight(Infinity), 4);
  assert.throws(() => new FenwickTree([big, 1n]), /64 bits/);
  assert.throws(() => new FenwickTree([big, 0n, 1n]).sum(0, 3), /64 bits/);
  assert.throws(() => new FenwickTree([-big, big, 1n]).sum(1, 3), /64 bits/);
  assert.throws(() => new FenwickTree(2).add(0, 1n), /start from bigints/);
  assert.throws(() => new FenwickTree(2).maxRight(undefined), /undefined/);
  assert.throws(() => new FenwickTree(2, 7).maxRight(1), /no order/);
});

Deno.test("a Fenwick tree of residues takes more of them than add up exactly", () => {
  const n = 2 ** 23, m = 2 ** 31 - 1;
  assert.equal(new FenwickTree(new Int32Array(n).fill(m - 1), m).sum(0, n), m - n);
});

Deno.test("a Fenwick tree stays exact once large terms have come and gone", () => {
  const big = Number.MAX_SAFE_INTEGER, tree = new FenwickTree([1, 2, 3, 4, 5]);
  for (const delta of [big - 15, 15 - big, -big, big]) tree.add(1, delta);
  tree.add(2, 10);
  assert.deepEqual([tree.sum(1, 5), tree.sum(3, 4)], [24, 4]);
  assert.throws(() => tree.add(0, big), /exact/);
  const wide = new FenwickTree(new BigInt64Array(4));
  for (const i of [0, 1, 2]) wide.add(i, -(2n ** 61n) - 1n);
  assert.throws(() => wide.add(3, -(2n ** 61n)), /64 bits/);
  assert.equal(wide.sum(1, 4), -(2n ** 62n) - 2n);
  const halves = new FenwickTree(3);
  halves.add(0, 2 ** 52), halves.add(2, 2 ** 52);
  assert.throws(() => halves.sum(0, 3), /exact/);
});
