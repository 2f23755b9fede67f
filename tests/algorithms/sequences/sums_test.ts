import assert from "node:assert/strict";
import { max, min, PrefixSums, PrefixSums2D, sum } from "../../../mod.ts";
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
