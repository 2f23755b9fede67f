import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const small = fc.integer({ min: -8, max: 8 });

property("the bounds count the items before a value", [fc.array(small), small], (values, x) => {
  const less = values.filter((v) => v < x).length, most = values.filter((v) => v <= x).length;
  const up = values.toSorted((a, b) => a - b), down = up.toReversed();
  assert.equal(kit.lowerBound(up, x), less);
  assert.equal(kit.upperBound(Int32Array.from(up), x), most);
  assert.equal(kit.lowerBound(up.map(BigInt), BigInt(x)), less);
  assert.equal(kit.lowerBound(down, x, (a, b) => b - a), values.length - most);
  assert.equal(kit.upperBound(down, x, (a, b) => b - a), values.length - less);
});

const safe = fc.maxSafeInteger();
property("binary search finds the first integer that passes", [safe, safe, safe], (a, b, x) => {
  const lo = Math.min(a, b), hi = Math.max(a, b), expected = Math.max(lo, Math.min(x, hi));
  const test = (y: number) => {
    assert.ok(lo <= y && y < hi);
    return y >= x;
  };
  assert.equal(kit.binarySearch(lo, hi, test), expected);
  const wide = (y: number) => BigInt(y) << 40n;
  assert.equal(kit.binarySearchBigint(wide(lo), wide(hi), (y) => y >= wide(x)), wide(expected));
});

const real = fc.double({ noNaN: true, noDefaultInfinity: true });
property("binary search on reals ends within its tolerance", [real], (x) => {
  const found = kit.binarySearchReal(-Number.MAX_VALUE, Number.MAX_VALUE, (y) => y >= x);
  assert.ok(found >= x && found - x <= Math.max(1e-18, Math.abs(x) * Number.EPSILON));
});

property(
  "an increasing subsequence is a longest one",
  [fc.array(small, { size: "medium" })],
  (a) => {
    for (const strict of [true, false]) {
      const rises = (i: number, j: number) => i < j && (strict ? a[i] < a[j] : a[i] <= a[j]);
      const best: number[] = [];
      a.forEach((_, j) => best.push(1 + Math.max(0, ...best.filter((_, i) => rises(i, j)))));
      const found = kit.longestIncreasingSubsequence(a, { strict });
      assert.equal(found.length, Math.max(0, ...best));
      assert.ok(found.every((j, k) => k === 0 || rises(found[k - 1], j)));
    }
  },
);

Deno.test("long increasing subsequences are longest, on integers, reals and bigints", () => {
  const random = new kit.Random(3);
  for (const noise of [1, 3, 20, 1000]) {
    const a = Array.from({ length: 300 }, (_, i) => (i >> 2) + random.int(-noise, noise));
    for (const strict of [true, false]) {
      const rises = (i, j) => i < j && (strict ? a[i] < a[j] : a[i] <= a[j]), best = [];
      a.forEach((_, j) => best.push(1 + Math.max(0, ...best.filter((_, i) => rises(i, j)))));
      for (const items of [Int32Array.from(a), a.map((x) => x / 2), a.map(BigInt), a]) {
        const before = items.slice(), found = kit.longestIncreasingSubsequence(items, { strict });
        assert.equal(found.length, Math.max(...best));
        assert.ok(found.every((j, k) => k === 0 || rises(found[k - 1], j)));
        assert.deepEqual(items, before);
      }
    }
  }
});

Deno.test("searches refuse what has no order", () => {
  assert.throws(() => kit.lowerBound([1], NaN), /order NaN/);
  assert.throws(() => kit.upperBound([{}], {}), /comparator/);
  assert.throws(() => kit.binarySearch(0, 1e18, () => true), /bigint/);
  assert.throws(() => kit.binarySearch(2, 1, () => true), /wrong order/);
  assert.throws(() => kit.binarySearchBigint(0.5, 1n, () => true), /not an integer/);
  assert.throws(() => kit.binarySearchReal(0, Infinity, () => true), /finite/);
  assert.throws(() => kit.longestIncreasingSubsequence([NaN]), /NaN/);
});

property(
  "the bounds take bigints, tuples, keys and either direction",
  [fc.array(small), small],
  (list, x) => {
    const count = (test) => list.filter(test).length, up = list.toSorted((a, b) => a - b);
    const both = (...given) => [kit.lowerBound(...given), kit.upperBound(...given)];
    const rising = [count((y) => y < x), count((y) => y <= x)];
    assert.deepEqual(both(BigInt64Array.from(up, BigInt), BigInt(x)), rising);
    assert.deepEqual(both(up.map(BigInt), x), rising);
    assert.deepEqual(both(up.map((y) => [0, y]), [0, x]), rising);
    assert.deepEqual(both(up.map((y) => ({ y })), x, { by: ({ y }) => y }), rising);
    assert.deepEqual(both(up.toReversed(), x, { descending: true }), [
      count((y) => y > x),
      count((y) => y >= x),
    ]);
  },
);

property("an increasing subsequence is the same for each kind of key", [
  fc.array(small),
  fc.boolean(),
], (list, strict) => {
  const expected = kit.longestIncreasingSubsequence(list, { strict });
  const cases = [
    [list.map((x) => BigInt(x) << 55n), {}],
    [list.map((x) => [x]), {}],
    [list.map((x) => -x), { descending: true }],
    [list.map((x) => -x), { by: (x) => -x }],
  ];
  for (const [items, order] of cases) {
    assert.deepEqual(kit.longestIncreasingSubsequence(items, { strict, ...order }), expected);
  }
}, 60);

property("ternary search finds the first extreme", [
  fc.nat(20),
  fc.nat(3),
  small,
  fc.integer({ min: 1, max: 25 }),
], (at, flat, lo, count) => {
  const f = (x) => x < at ? at - x : Math.max(0, x - at - flat), hi = lo + count;
  const inside = (x) => (assert.ok(x >= lo && x < hi), f(Number(x)));
  const values = Array.from({ length: count }, (_, i) => f(lo + i));
  const best = lo + values.indexOf(Math.min(...values));
  assert.equal(kit.ternarySearch(lo, hi, inside), best);
  assert.equal(
    kit.ternarySearch(lo, BigInt(hi), (x) => -inside(x), { maximize: true }),
    BigInt(best),
  );
});

property("ternary search on reals ends near the extreme, or at an end", [
  fc.double({ min: -1e9, max: 1e9, noNaN: true }),
], (x) => {
  const near = (found, expected, error = 1e-12 * Math.abs(expected) + 1e-17) =>
    assert.ok(Math.abs(found - expected) <= error, `${found}`);
  const f = (y) => Math.abs(y - x);
  near(kit.ternarySearchReal(-1e9, 1e9, f), x);
  near(kit.ternarySearchReal(-1, 2, (y) => y, { maximize: true }), 2);
  let calls = 0;
  const lo = Math.trunc(x % 1000);
  near(
    kit.ternarySearchReal(lo, lo + 9, (y) => (calls++, Math.abs(y - lo - 2)), { tolerance: 0.01 }),
    lo + 2,
    0.01,
  );
  assert.ok(calls < 20);
}, 40);
