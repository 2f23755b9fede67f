import assert from "node:assert/strict";
import { ConvexHullTrick, LiChaoTree, Random } from "../../../mod.ts";
import { randomRange } from "./model.ts";

// The large offsets leave doubles unable to tell the lines apart.
function* settings() {
  for (let round = 0; round < 12; round++) {
    for (const max of [false, true]) {
      yield { max, options: { max }, as: Number };
      yield { max, options: { max, zero: 0n }, as: (x) => BigInt(x) + 10n ** 18n };
    }
  }
}

function best(lines, x, max) {
  const values = lines.filter(([, , l = x, r = x + 1]) => l <= x && x < r)
    .map(([a, b]) => typeof a === "bigint" ? a * BigInt(x) + b : a * x + b + 0);
  return values.reduce((a, b) => a < b === max ? b : a, max ? -Infinity : Infinity);
}

Deno.test("a Li Chao tree gives the best of its lines and segments", () => {
  const random = new Random(1);
  for (const { max, options, as } of settings()) {
    const n = random.int(1, 20), tree = new LiChaoTree(-9, n - 9, options), lines = [];
    for (let step = 0; step < 15; step++) {
      const a = as(random.int(-6, 7)), b = as(random.int(-30, 30));
      const [l, r] = randomRange(random, 24).map((x) => x - 11);
      if (random.chance(0.7)) tree.addSegment(l, r, a, b), lines.push([a, b, l, r]);
      else tree.add(a, b), lines.push([a, b]);
      for (let x = -9; x < n - 9; x++) assert.equal(tree.at(x), best(lines, x, max));
    }
  }
});

Deno.test("the convex hull trick gives the best of its lines", () => {
  const random = new Random(2);
  for (const { max, options, as } of settings()) {
    const hull = new ConvexHullTrick(options), lines = [];
    for (let step = 0, low = 0, high = 0; step < 15; step++) {
      for (let x = -9; x < 9; x++) assert.equal(hull.at(x), best(lines, x, max));
      const slope = random.chance() ? low -= random.int(0, 3) : high += random.int(0, 3);
      if (step === 0) low = high = slope;
      lines.push([as(slope), as((max ? -1 : 1) * slope * slope + random.int(0, 9))]);
      hull.add(...lines[step]);
    }
  }
});

Deno.test("envelopes refuse what they cannot answer exactly", () => {
  const tree = new LiChaoTree(0, 1e9), hull = new ConvexHullTrick();
  tree.add(1e9, 1);
  assert.equal(tree.at(3), 3e9 + 1);
  assert.throws(() => tree.at(1e8), /exact/);
  assert.throws(() => tree.at(1e9), /not in/);
  assert.throws(() => tree.add(1n, 1n), /zero: 0n/);
  hull.add(0, 0);
  hull.add(2, 0);
  assert.throws(() => hull.add(1, -5), /between/);
  assert.equal(hull.at(-0.25), -0.5);
});

Deno.test("envelopes leave out the line of an unreached state", () => {
  for (const { max, options, as } of [...settings()].slice(0, 4)) {
    const tree = new LiChaoTree(0, 9, options), none = max ? -Infinity : Infinity;
    for (const lines of [tree, new ConvexHullTrick(options)]) {
      lines.add(1, lines.at(0));
      assert.equal(lines.at(0), none);
      lines.add(2, as(5));
      lines.add(3, none);
      assert.equal(lines.at(1), as(7));
      assert.throws(() => lines.add(4, -none), RangeError);
    }
    tree.addSegment(0, 9, 1, none);
    assert.equal(tree.at(1), as(7));
  }
});

Deno.test("a segment takes four arguments", () => {
  assert.throws(() => new LiChaoTree(0, 9).addSegment(0, 9, 1, 2, 3), /at most 4/);
});
