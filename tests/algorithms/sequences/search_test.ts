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

Deno.test("searches refuse what has no order", () => {
  assert.throws(() => kit.lowerBound([1], NaN), /search for NaN/);
  assert.throws(() => kit.upperBound([[1]], [2]), /comparator/);
  assert.throws(() => kit.binarySearch(0, 1e18, () => true), /bigint/);
  assert.throws(() => kit.binarySearch(2, 1, () => true), /wrong order/);
  assert.throws(() => kit.binarySearchBigint(0 as never, 1n, () => true), /bigints/);
  assert.throws(() => kit.binarySearchReal(0, Infinity, () => true), /finite/);
  assert.throws(() => kit.longestIncreasingSubsequence([NaN]), /NaN/);
});
