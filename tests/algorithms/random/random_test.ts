import assert from "node:assert/strict";
import { Random } from "../../../algorithms/random/mod.ts";
import { fc, property } from "../../support/property.ts";
import { assertEven } from "./even.ts";

const seed = fc.maxSafeInteger();

property("a seed fixes the values, and its neighbours give others", [seed], (seed) => {
  const draw = (seed: number) => new Random(seed).ints(4, 0, 2 ** 32);
  assert.deepEqual(draw(seed), draw(seed));
  const step = seed > 0 ? -1 : 1;
  assert.notDeepEqual(draw(seed), draw(seed + step));
  assert.notDeepEqual(draw(seed), draw(seed + step * 2 ** 32));
});

Deno.test("saved seeds keep their meaning", () => {
  assert.deepEqual(new Random(1).ints(10, 0, 10), [6, 6, 1, 6, 9, 0, 8, 4, 7, 5]);
});

Deno.test("int is even, also where the range does not divide the bits drawn", () => {
  const random = new Random(1);
  assertEven(7, () => random.int(-3, 4));
  assertEven(3, () => Math.floor(random.int(0, 3 * 2 ** 30) / 2 ** 30));
  assertEven(3, () => Math.floor(random.int(0, 3 * 2 ** 51) / 2 ** 51));
  assertEven(4, () => random.int(0, 2 ** 53) % 4);
  assertEven(3, () => random.bigint(0n, 3n << 100n) >> 100n);
  assertEven(5, () => Math.floor(random.float(-2, 3)));
  assertEven(3, () => random.pick("abc"));
  assertEven(9, () => random.string(2, "あ😀c"));
});

Deno.test("the first value is even over consecutive seeds", () => {
  let seed = 0;
  assertEven(10, () => new Random(seed++).int(0, 10));
});

property("values stay in their range", [seed, fc.integer(), fc.maxSafeNat()], (seed, lo, span) => {
  const random = new Random(seed), hi = Math.min(lo + span + 1, 2 ** 53);
  for (const value of [random.int(lo, hi), random.float(lo, hi)]) {
    assert.ok(lo <= value && value < hi);
  }
  const big = random.bigint(BigInt(lo), BigInt(hi));
  assert.ok(lo <= big && big < hi);
  assert.equal(random.int(lo, lo + 1), lo);
});

Deno.test("every order and every selection is as likely", () => {
  const random = new Random(2);
  assertEven(24, () => random.permutation(4, 1));
  assertEven(6, () => random.shuffle(Int32Array.of(5, 6, 7)));
  assertEven(60, () => random.distinct(3, -2, 3));
  assert.deepEqual(random.permutation(3, 1).sort(), [1, 2, 3]);
  assert.deepEqual(random.distinct(4, 5, 9).sort(), [5, 6, 7, 8]);
  assert.equal(new Set(random.distinct(1000, 0, 2 ** 53)).size, 1000);
});

Deno.test("chance follows its probability", () => {
  const random = new Random(3);
  const hits = (p: number) => random.array(10_000, () => random.chance(p)).filter(Boolean).length;
  assert.deepEqual([hits(0), hits(1)], [0, 10_000]);
  assert.ok(Math.abs(hits(0.2) - 2000) < 200);
});

Deno.test("empty requests work and bad ones throw", () => {
  const random = new Random(4);
  assert.deepEqual([random.ints(0, 0, 0), random.permutation(0), random.string(0)], [[], [], ""]);
  const bad = [
    () => new Random(0.5),
    () => random.int(1, 1),
    () => random.int(0, 1.5),
    () => random.int(NaN, 1),
    () => random.int(0, 1e18),
    () => random.int(-1, 2 ** 53),
    () => random.bigint(1n, 1n),
    () => random.float(0, Infinity),
    () => random.chance(2),
    () => random.pick([]),
    () => random.ints(-1, 0, 1),
    () => random.permutation(2, 0.5),
    () => random.distinct(3, 0, 2),
    () => random.distinct(1, 0n, 2n),
    () => new Random(undefined),
    () => random.int(undefined, 5n),
    () => random.int(0, 9, 3),
    () => random.bigint(0, 1e18),
    () => random.float(undefined, 5),
    () => random.float(0, undefined),
    () => random.chance(undefined),
    () => random.permutation(3, undefined),
    () => random.pick(undefined),
    () => random.shuffle(5),
  ];
  for (const call of bad) assert.throws(call, /^RangeError: Cannot /);
});

Deno.test("bigint bounds, strings and iterables do what they say", () => {
  const random = new Random(5), top = 10n ** 18n;
  assert.deepEqual(random.ints(2, top, top + 1n), [top, top]);
  assert.deepEqual([random.int(3, 4n), random.bigint(3, 4)], [3n, 3n]);
  assertEven(3, () => random.pick(new Set([1, 2, 3])));
  assertEven(3, () => random.pick("あ😀c"));
  assertEven(6, () => random.shuffle(new Map([[1, 0], [2, 0], [3, 0]]).keys()));
  assertEven(6, () => random.shuffle("あ😀c"));
  assertEven(2, () => random.chance());
  assertEven(4, () => Math.floor(4 * random.float()));
});
