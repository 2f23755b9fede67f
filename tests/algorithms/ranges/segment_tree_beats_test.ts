import assert from "node:assert/strict";
import { Random, SegmentTreeBeats } from "../../../mod.ts";
import { randomRange } from "./model.ts";

const effects = { chmin: Math.min, chmax: Math.max, add: (x, y) => x + y, assign: (_, y) => y };

Deno.test("segment tree beats follows an array", () => {
  const random = new Random(1);
  for (const n of [0, 1, 2, 8, 9, 16, 37, 100]) {
    for (const [spread, as] of [[6, Number], [1e13, BigInt]]) {
      const xs = random.ints(n, -spread, spread);
      const tree = new SegmentTreeBeats(as === Number ? xs : BigInt64Array.from(xs, BigInt));
      for (let step = 0; step < 400; step++) {
        const [l, r] = randomRange(random, n), [from, to] = randomRange(random, n);
        const name = random.pick(Object.keys(effects)), y = random.int(-spread, spread);
        tree[name](l, r, as(y));
        for (let i = l; i < r; i++) xs[i] = effects[name](xs[i], y);
        const part = xs.slice(from, to), end = (x) => from < to ? as(x) : x;
        assert.equal(tree.sum(from, to), as(part.reduce((a, b) => a + b, 0)));
        assert.equal(tree.min(from, to), end(Math.min(...part)));
        assert.equal(tree.max(from, to), end(Math.max(...part)));
      }
    }
  }
});

Deno.test("segment tree beats stays exact at its limits, or throws and changes nothing", () => {
  const big = 2 ** 50 - 1, tree = new SegmentTreeBeats(new BigInt64Array(10_000));
  for (let i = 0; i < 100; i++) tree.chmin(0, 10_000, 0), tree.add(0, 10_000, big);
  assert.throws(() => tree.add(5, 6, 2), /2\^50/);
  assert.equal(tree.sum(1, 10_000), 9999n * BigInt(big));
  assert.throws(() => new SegmentTreeBeats(new Array(9).fill(big)).sum(0, 9), /exact/);
  assert.throws(() => tree.chmax(0, 1, undefined), RangeError);
});
