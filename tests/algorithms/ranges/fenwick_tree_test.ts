import assert from "node:assert/strict";
import { FenwickTree, Random, sum } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { randomRange } from "./model.ts";

property("a Fenwick tree agrees with an array", [fc.nat(), fc.nat(40)], (seed, n) => {
  const random = new Random(seed), values = random.ints(n, 0, 5), tree = new FenwickTree(values);
  for (let step = 0; step < 30; step++) {
    const [l, r] = randomRange(random, n), x = random.int(0, 5), limit = random.int(-1, 3 * n);
    assert.equal(tree.sum(l, r), sum(values.slice(l, r)));
    assert.equal(tree.maxRight(limit), values.filter((_, i) => tree.sum(0, i + 1) <= limit).length);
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
  assert.deepEqual([0, 1, 2, 3].map((i) => tree.get(i)), [0, 0, 0, big]);
  assert.throws(() => new FenwickTree([big, 0, 2]).sum(0, 3), /exact/);
  assert.throws(() => new FenwickTree(-1), /size/);
});
