import assert from "node:assert/strict";
import { argsort, compress, inversions, Random, sort } from "../../../mod.ts";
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
  assert.throws(() => sort(values), /order NaN/);
  assert.deepEqual(values, [2, 1, NaN]);
  const mixed = [2, 1, "0"];
  assert.throws(() => sort(mixed), /different types/);
  assert.deepEqual(mixed, [2, 1, "0"]);
});

const digit = fc.nat(3), top = 2n ** 63n;
const keyLists = fc.oneof(
  arrays,
  ...[
    fc.bigInt(-5n, 5n),
    fc.bigInt(-top, top - 1n),
    fc.bigInt(-3n, 3n).map((x) => (x << 32n) + 7n),
    fc.constantFrom(-top, top - 1n, 0n),
    fc.constantFrom(-top, top, 0n),
    fc.oneof(fc.bigInt(-3n, 3n), digit),
    fc.string({ unit: fc.constantFrom("a", "b", "あ"), maxLength: 2 }),
    fc.tuple(digit, fc.maxSafeInteger()),
    fc.tuple(fc.constantFrom(-0.5, 2, 1e18), digit, fc.bigInt(-top, top - 1n)),
    fc.tuple(digit, fc.constantFrom("a", "b")),
    fc.array(digit, { minLength: 1, maxLength: 2 }),
  ].map((value) => fc.array(value, { maxLength: 120, size: "max" })),
);

function natural(a, b) {
  if (!Array.isArray(a)) return ascending(a, b);
  return a.slice(0, b.length).map((x, i) => natural(x, b[i])).find(Boolean) ?? a.length - b.length;
}

property(
  "every kind of key sorts stably, either way",
  [keyLists, fc.boolean()],
  (keys, descending) => {
    const compare = (a, b) => descending ? natural(b, a) : natural(a, b);
    const order = [...keys.keys()].sort((i, j) => compare(keys[i], keys[j]));
    assert.deepEqual([...argsort(keys, { descending })], order);
    assert.deepEqual([...argsort(keys, compare)], order);
    assert.deepEqual(sort([...keys.keys()], { by: (i) => keys[i], descending }), order);
    assert.deepEqual(sort([...keys], { descending }).map(String), order.map((i) => `${keys[i]}`));
    const pairs = keys.flatMap((a, i) => keys.slice(i + 1).filter((b) => compare(a, b) > 0));
    assert.equal(inversions(keys, { descending }), pairs.length);

    if (keys.includes(top)) return assert.throws(() => compress(keys), /64 bits/);
    const { distinct, ranks } = descending ? compress(keys, { descending }) : compress(keys);
    assert.ok(keys.every((key, i) => natural(key, distinct[ranks[i]]) === 0));
    assert.ok([...distinct].every((key, i) => i === 0 || compare(distinct[i - 1], key) < 0));
    assert.equal(new Set(ranks).size, distinct.length);
  },
  400,
);

Deno.test("64-bit arrays sort in place, and compress to their own type", () => {
  const signed = BigInt64Array.from({ length: 500 }, (_, i) => BigInt(i) ** 9n * 77n);
  for (const values of [signed, BigUint64Array.from(signed), signed.slice(0, 9).reverse()]) {
    assert.deepEqual(sort(values.slice()), values.slice().sort());
  }
  assert.deepEqual(compress([5n, -1n, 5n]).distinct, BigInt64Array.of(-1n, 5n));
  assert.deepEqual(compress([13, 3, 4], { by: (x) => x % 10 }).distinct, Float64Array.of(13, 4));
});

Deno.test("integers exactly 2^32 apart do not tie", () => {
  const values = [2 ** 32, ...Array(60).fill(0)];
  assert.deepEqual(sort([...values]), values.toReversed());
});

Deno.test("each kind of array sorts and argsorts, on either side of each change of method", () => {
  const random = new Random(2), signed = (limit) => random.int(-limit, limit);
  const kinds = [
    [Int8Array, () => signed(128)],
    [Uint32Array, () => random.int(0, 2 ** 32)],
    [Int32Array, () => signed(2 ** 31)],
    [Float32Array, () => signed(99) / 4],
    [Float64Array, () => [signed(2 ** 52), signed(9) / 7, -Infinity, 5e-324][random.int(0, 4)]],
    [Float64Array, () => 2 ** 40 + signed(2 ** 31)],
    [BigInt64Array, () => BigInt(signed(2 ** 31)) << 32n | 1n],
  ];
  for (const [Kind, next] of kinds) {
    for (const n of [8, 9, 40, 41, 129, 256, 257, 4096, 4097]) {
      // A view that starts inside its buffer.
      const values = Kind.from({ length: n + 1 }, next).subarray(1), sorted = values.toSorted();
      const order = [...values.keys()].sort((i, j) => ascending(values[i], values[j]));
      const found = argsort(values);
      assert.equal(`${found}`, `${order}`);
      assert.equal(found.buffer.byteLength, 4 * n);
      assert.equal(`${sort([...values])}`, `${sorted}`);
      assert.deepEqual(sort(values), sorted);
      assert.deepEqual(sort(values), sorted);
    }
  }
});

Deno.test("a long array with one bad item is refused, even if the rest are in order", () => {
  for (const bad of [NaN, undefined, "70"]) {
    for (const values of [[...Array(60).keys(), bad], [...Array(60).keys(), 0n, 0, bad]]) {
      const before = [...values];
      assert.throws(() => sort(values), /Cannot/);
      assert.deepEqual(values, before);
    }
  }
});

Deno.test("keys whose high words tie, in short runs or long ones, sort stably", () => {
  const random = new Random(4);
  for (const firsts of [2, 30, 300]) {
    const keys = Array.from(
      { length: 1500 },
      () => [
        BigInt(random.int(0, firsts) * 2 ** 32 + random.int(0, 4) * 2 ** 30),
        random.int(-3, 3) / 3,
      ],
    );
    for (const sign of [1, -1]) {
      const order = [...keys.keys()].sort((i, j) => sign * natural(keys[i], keys[j]));
      assert.equal(`${argsort(keys, { descending: sign < 0 })}`, `${order}`);
    }
  }
});
