import assert from "node:assert/strict";
import { argsort, compress, Random, sort } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const ascending = (a: number, b: number) => a < b ? -1 : a > b ? 1 : 0;
const arrays = fc.oneof(
  ...[
    fc.integer({ min: -3, max: 3 }),
    fc.integer(),
    fc.integer().map((x) => x + 2 ** 52),
    fc.integer({ min: 0, max: 99 }).map((x) => x << 24),
    fc.maxSafeInteger(),
    fc.double({ noNaN: true }),
    fc.constantFrom(0, -0, 0.5, Infinity, -Infinity),
  ].map((value) => fc.array(value, { maxLength: 200, size: "max" })),
);
const unsigned = (values: ArrayLike<number>) => Array.from(values, (x) => x + 0);

property("sort and argsort agree with a stable comparison sort", [arrays], (values) => {
  const order = [...values.keys()].sort((i, j) => ascending(values[i], values[j]));
  assert.deepEqual([...argsort(values)], order);
  const expected = unsigned(order.map((i) => values[i]));
  assert.deepEqual(unsigned(sort(Float64Array.from(values))), expected);
  assert.deepEqual(unsigned(sort([...values])), expected);
}, 500);

property("compress ranks each value among the distinct ones", [arrays], (values) => {
  const { distinct, ranks } = compress(values), expected = [...new Set(values)].sort(ascending);
  assert.deepEqual(unsigned(distinct), expected);
  assert.deepEqual([...ranks], values.map((x) => expected.indexOf(x)));
});

Deno.test("numbers sort by value, in place, however many", () => {
  const values = [10, 9, 100, 1];
  assert.equal(sort(values), values);
  assert.deepEqual(values, [1, 9, 10, 100]);
  for (const limit of [2 ** 31, 2 ** 52]) {
    const many = Float64Array.from(new Random(1).ints(100_000, -limit, limit));
    assert.deepEqual(sort(many.slice()), many.sort());
  }
});

Deno.test("sorting refuses NaN and other types, and moves nothing", () => {
  const values = [2, 1, NaN];
  assert.throws(() => sort(values), /number NaN/);
  assert.deepEqual(values, [2, 1, NaN]);
  assert.throws(() => argsort([1n] as never), /bigint 1/);
});
