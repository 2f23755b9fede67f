import assert from "node:assert/strict";
import {
  chmax,
  chmin,
  count,
  Differences,
  Differences2D,
  max,
  min,
  PrefixSums,
  PrefixSums2D,
  sum,
} from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { rangesOf } from "../ranges/model.ts";

const total = (values: number[]) => values.reduce((a, b) => a + b, 0);

property("totals and prefix sums agree with loops", [fc.array(fc.integer())], (values) => {
  assert.equal(sum(values), total(values));
  assert.equal(min(values), Math.min(...values));
  assert.equal(max(values), Math.max(...values));
  const sums = new PrefixSums(values);
  for (const [l, r] of rangesOf(values.length)) {
    assert.equal(sums.sum(l, r), total(values.slice(l, r)));
  }
});

const row = fc.array(fc.integer(), { minLength: 3, maxLength: 3 });
property("prefix sums in 2D add up each rectangle", [fc.array(row, { maxLength: 4 })], (rows) => {
  const sums = new PrefixSums2D(rows.length, 3, (y, x) => rows[y][x]);
  for (const [top, bottom] of rangesOf(rows.length)) {
    for (const [left, right] of rangesOf(3)) {
      const cells = rows.slice(top, bottom).flatMap((row) => row.slice(left, right));
      assert.equal(sums.sum(top, left, bottom, right), total(cells));
    }
  }
}, 50);

Deno.test("the maximum of 200,000 numbers needs no spread", () => {
  const values = Array.from({ length: 200_000 }, (_, i) => i);
  assert.deepEqual([min(values), max(values)], [0, 199_999]);
});

Deno.test("sums refuse to round, and refuse bad ranges", () => {
  const big = Number.MAX_SAFE_INTEGER;
  assert.throws(() => sum([big, 2, -big]), /exact/);
  assert.throws(() => max([1, NaN]), /NaN/);
  assert.throws(() => new PrefixSums([big, 1]), /exact/);
  assert.throws(() => new PrefixSums([-big, big, big]).sum(1, 3), /exact/);
  assert.throws(() => new PrefixSums([1]).sum(0, 2), /range/);
  assert.throws(() => new PrefixSums2D(2, 1, () => big), /exact/);
  assert.throws(() => new PrefixSums2D(2, 1, () => 1).sum(0, 0, 1, 2), /range/);
});

const top = 2n ** 63n, bigTotal = (values) => values.reduce((a, b) => a + b, 0n);

property("totals of bigints are exact at any size", [
  fc.array(fc.oneof(fc.bigInt(-top, top - 1n), fc.bigInt()), { minLength: 1 }),
], (values) => {
  const sorted = values.toSorted((a, b) => Number(a - b));
  assert.equal(sum(values), bigTotal(values));
  assert.equal(sum([2 ** 52, 2 ** 52, ...values], 1n), bigTotal(values) + 2n ** 53n + 1n);
  assert.deepEqual([min(values), max(values)], [sorted[0], sorted.at(-1)]);
  assert.deepEqual([min(...values), max(...values)], [sorted[0], sorted.at(-1)]);
});

property("min and max of several arguments are Math's", [
  fc.array(fc.double({ noNaN: true }), { maxLength: 5 }),
], (values) => {
  assert.equal(min(...values) + 0, Math.min(...values) + 0);
  assert.equal(max(...values) + 0, Math.max(...values) + 0);
});

const large = fc.bigInt(-(2n ** 58n), 2n ** 58n);
property("prefix sums of bigints are exact", [
  fc.array(fc.tuple(large, large), { minLength: 1, maxLength: 4 }),
], (rows) => {
  const flat = new PrefixSums(rows.flat()), sums = new PrefixSums2D(rows);
  const asked = new PrefixSums2D(rows.length, 2, (y, x) => rows[y][x]);
  for (const [l, r] of rangesOf(rows.length)) {
    const all = bigTotal(rows.slice(l, r).flat());
    assert.deepEqual([flat.sum(2 * l, 2 * r), asked.sum(l, 0, r, 2)], [all, all]);
    assert.equal(sums.sum(l, 1, r, 2), bigTotal(rows.slice(l, r).map((row) => row[1])));
  }
}, 50);

const span = (n) => fc.tuple(fc.nat(n), fc.nat(n)).map((ends) => ends.sort());
property("difference arrays agree with adding to each cell", [
  fc.array(fc.tuple(span(3), span(4), fc.integer())),
  fc.constantFrom(Number, BigInt),
], (additions, of) => {
  const line = new Differences(4, of(7)), plane = new Differences2D(3, 4, of(7));
  const row = Array(4).fill(of(7)), rows = [[...row], [...row], [...row]];
  for (const [[top, bottom], [left, right], delta] of additions) {
    line.add(left, right, delta);
    plane.add(top, left, bottom, right, of(delta));
    for (let x = left; x < right; x++) {
      row[x] += of(delta);
      for (let y = top; y < bottom; y++) rows[y][x] += of(delta);
    }
    assert.deepEqual([line.toArray(), plane.toArray()], [row, rows]);
  }
}, 50);

Deno.test("sums of bigints throw before they wrap, and a failed addition changes nothing", () => {
  assert.throws(() => new PrefixSums([top - 1n, 1n]), /64 bits/);
  assert.throws(() => new PrefixSums2D([[top - 1n], [1n]]), /64 bits/);
  assert.throws(() => new PrefixSums2D([[top - 1n, 1n]]), /64 bits/);
  const line = new Differences(2, 0n), plane = new Differences2D(2, 2, 0n);
  line.add(0, 1, top - 1n);
  assert.throws(() => line.add(0, 2, 1n), /64 bits/);
  assert.deepEqual(line.toArray(), [top - 1n, 0n]);
  plane.add(1, 1, 2, 2, top - 1n);
  assert.throws(() => plane.add(0, 0, 2, 2, 1n), /64 bits/);
  assert.deepEqual(plane.toArray(), [[0n, 0n], [0n, top - 1n]]);
  const rising = new Differences(3, top - 1n);
  rising.add(1, 2, 1n);
  assert.throws(() => rising.toArray(), /64 bits/);
});

Deno.test("changing the prefixes changes no sum", () => {
  const sums = new PrefixSums([1, 2]);
  assert.deepEqual(sums.prefixes, Float64Array.of(0, 1, 3));
  sums.prefixes.reverse();
  assert.equal(sums.sum(0, 2), 3);
});

Deno.test("a bigint anywhere in a matrix makes its sums bigints", () => {
  assert.equal(new PrefixSums2D([[0], [5n]]).sum(0, 0, 2, 1), 5n);
});

Deno.test("a rectangle's overflow is caught at its lower corner, and down a column", () => {
  const plane = new Differences2D(2, 2, 0n), tall = new Differences2D(3, 1, 0n);
  plane.add(1, 0, 2, 1, 1n - top);
  assert.throws(() => plane.add(0, 0, 1, 2, 2n), /64 bits/);
  assert.deepEqual(plane.toArray(), [[0n, 0n], [1n - top, 0n]]);
  tall.add(0, 0, 2, 1, top - 1n);
  tall.add(1, 0, 3, 1, 1n);
  assert.throws(() => tall.toArray(), /64 bits/);
});

property("count agrees with filter", [fc.array(fc.nat(3)), fc.nat(3)], (values, x) => {
  const expected = values.filter((value) => value === x).length;
  assert.equal(count(values, x), expected);
  assert.equal(count(BigInt64Array.from(values, BigInt), x), expected);
  assert.equal(count(values.join(""), String(x)), expected);
  assert.equal(count(values.map((value) => [value, "a"]).values(), [x, "a"]), expected);
  assert.equal(count(values, (_, i) => values[i] === x), expected);
});

Deno.test("count refuses a value that no item could equal", () => {
  assert.equal(count("a😀😀", "😀"), 2);
  assert.throws(() => count("banana", "an"), /single characters/);
  assert.throws(() => count("0101", 1), /different types/);
  assert.throws(() => count([1], undefined), /undefined/);
  assert.throws(() => count([1], 1, 2), /at most 2/);
});

property(
  "chmin and chmax keep the extremes",
  [fc.array(fc.nat(9)), fc.boolean()],
  (values, wide) => {
    const row = [Infinity, -Infinity];
    for (const value of wide ? values.map(BigInt) : values) {
      const [low, high] = row;
      assert.deepEqual([chmin(row, 0, value), chmax(row, 1, value)], [value < low, value > high]);
    }
    assert.deepEqual(row.map(Number), [Math.min(...values), Math.max(...values)]);
  },
);

Deno.test("chmin and chmax refuse what would be lost, and leave the row as it was", () => {
  const row = Int32Array.of(5), wide = BigInt64Array.of(5n);
  for (const change of [chmin, chmax]) {
    assert.throws(() => change(row, 1, 0), /index 1/);
    assert.throws(() => change(row, 0, NaN), /NaN/);
    assert.throws(() => change(new Array(1), 0, 1), /undefined/);
    assert.throws(() => change(row, 0, 1, 2), /a row, an index and a value/);
    assert.throws(() => change(5, 3), /a row, an index and a value/);
  }
  assert.throws(() => chmax(row, 0, 2 ** 31), /cannot hold/);
  assert.throws(() => chmin(wide, 0, -(2n ** 64n)), /cannot hold/);
  assert.deepEqual([row[0], wide[0]], [5, 5n]);
});

Deno.test("a long 64-bit array sums exactly, far past 64 bits", () => {
  const n = 2 ** 21 + 3, values = new BigInt64Array(n + 1).subarray(1);
  for (const value of [2n ** 63n - 1n, -(2n ** 63n), -1n]) {
    values.fill(value)[n - 1] = 7n;
    assert.equal(sum(values), value * BigInt(n - 1) + 7n);
  }
});

Deno.test("a bad item is refused wherever it stands among numbers", () => {
  for (const bad of [NaN, undefined, "5", null]) {
    for (const values of [[1, bad, 3], [1, 3, bad]]) {
      for (const total of [sum, min, max]) assert.throws(() => total(values), /Cannot/);
    }
  }
  assert.equal(sum([2 ** 53 - 1, 1 - 2 ** 53, 2 ** 52, 1]), 2 ** 52 + 1);
  assert.throws(() => sum([-(2 ** 52), 2 ** 53]), /exact/);
  assert.throws(() => sum([2 ** 52, 2 ** 52, -1]), /passes 2\^53/);
});
