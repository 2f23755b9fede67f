import assert from "node:assert/strict";
import { range, table } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const nested = ([size, ...rest], valueAt, indices = []) =>
  size === undefined
    ? valueAt(...indices)
    : Array.from({ length: size }, (_, i) => nested(rest, valueAt, [...indices, i]));
const arraysIn = (value) => Array.isArray(value) ? [value, ...value.flatMap(arraysIn)] : [];

property("a table has its shape, and shares nothing", [
  fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }),
  fc.constantFrom(0, -Infinity, 0.1, 10n ** 30n, false, ".", null, (...indices) => indices),
], (shape, fill) => {
  const made = table(shape, fill), arrays = arraysIn(made);
  assert.deepEqual(made, nested(shape, typeof fill === "function" ? fill : () => fill));
  assert.equal(new Set(arrays).size, arrays.length);
});

Deno.test("a table keeps what is stored, unless typed rows are asked for", () => {
  const numbers = table([2, 2], 0),
    bigints = table(2, 0n),
    typed = table([2, 1], -1n, BigInt64Array);
  numbers[0][1] = 2 ** 40 + 0.5;
  bigints[0] = 2n ** 64n;
  typed[0][0] = 5n;
  assert.deepEqual([numbers, bigints], [[[0, 2 ** 40 + 0.5], [0, 0]], [2n ** 64n, 0n]]);
  assert.deepEqual(typed, [BigInt64Array.of(5n), BigInt64Array.of(-1n)]);
});

const small = fc.integer({ min: -9, max: 9 });
property("a range is what a loop gives", [small, small, small.filter(Boolean)], (lo, hi, step) => {
  const loop = (x, by) => (by > 0 ? x < hi : x > hi) ? [x, ...loop(x + by, by)] : [];
  assert.deepEqual([range(hi), range(lo, hi)], [loop(0, 1), loop(lo, 1)]);
  assert.deepEqual(range(lo, hi, step), loop(lo, step));
  assert.deepEqual(range(lo, BigInt(hi), step), loop(lo, step).map(BigInt));
});

Deno.test("long rows have their length", () => {
  for (const n of [32, 33, 1000]) assert.deepEqual(table([1, n], 7), [Array(n).fill(7)]);
});
