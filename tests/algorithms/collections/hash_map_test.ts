import assert from "node:assert/strict";
import { HashMap } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const key = fc.oneof(
  fc.integer({ min: -20, max: 20 }),
  fc.bigInt(-20n, 20n),
  fc.bigInt(1n, 20n).map((x) => 2n ** 64n - x),
  fc.bigInt(-20n, 20n).map((x) => x << 58n),
  fc.bigInt(-(2n ** 63n), 2n ** 64n - 1n),
  fc.maxSafeInteger(),
);
const value = fc.oneof(fc.double(), key, fc.string(), fc.constant(undefined));
const edits = fc.array(fc.tuple(key, fc.option(value, { freq: 3 })), { size: "large" });

property("a hash map agrees with a Map", [edits], (edits) => {
  const map = new HashMap<number | bigint, unknown>(), model = new Map<bigint, unknown>();
  for (const [key, value] of edits) {
    const wide = BigInt(key);
    assert.deepEqual([map.get(key), map.has(wide)], [model.get(wide), model.has(wide)]);
    if (value === null) assert.equal(map.delete(key), model.delete(wide));
    else map.set(key, value), model.set(wide, value);
  }
  assert.equal(map.size, model.size);
  assert.deepEqual(Array.from(map, ([key, value]) => [BigInt(key), value]), [...model]);
}, 60);

Deno.test("200,000 keys that differ only in their high bits stay apart", () => {
  const map = new HashMap(), indices = [...Array(200_000).keys()];
  for (const i of indices) map.set(BigInt(i) << 46n, i);
  assert.equal(map.size, indices.length);
  assert.ok(indices.every((i) => map.get(BigInt(i) << 46n) === i));
  for (const i of indices.slice(3)) map.delete(BigInt(i) << 46n);
  assert.deepEqual(map.values(), [0, 1, 2]);
});

Deno.test("keys keep their type, and a loop may delete any", () => {
  const map = new HashMap<number | bigint>([[-1, 1], [2n, 2], [3, 3], [4n, 4]]), seen = [];
  assert.deepEqual([[...map.keys()], [...map.values()]], [[-1, 2n, 3, 4n], [1, 2, 3, 4]]);
  for (const [key, value] of map) {
    seen.push(value);
    if (value < 3) map.delete(key), map.delete(3);
  }
  assert.deepEqual([seen, map.keys()], [[1, 2, 4], [4n]]);
});

Deno.test("a hash map refuses keys that do not fit", () => {
  for (const key of [2 ** 53, NaN, undefined, {}]) {
    assert.throws(() => new HashMap().set(key as number, 1), /Cannot use the key/);
  }
});
