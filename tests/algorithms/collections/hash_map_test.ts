import assert from "node:assert/strict";
import { Counter, DefaultMap, HashMap, HashSet } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const part = fc.oneof(
  fc.integer({ min: -20, max: 20 }),
  fc.bigInt(-20n, 20n),
  fc.bigInt(1n, 20n).map((x) => 2n ** 64n - x),
  fc.bigInt(-40n, 80n).map((x) => x << 58n),
  fc.constantFrom(-(2 ** 31), -(2 ** 30), 2 ** 31).chain((x) =>
    fc.integer({ min: x - 2, max: x + 9 })
  ),
  fc.constantFrom(-(2n ** 31n), -(2n ** 30n) - 1n, 2n ** 31n, 2n ** 64n),
  fc.maxSafeInteger(),
  fc.constantFrom(0.5, -0.5, Infinity, true, false, "", "1", "1,2", String(2n ** 64n)),
);
const key = fc.oneof(
  part,
  fc.array(fc.oneof(part, fc.array(fc.nat(1), { maxLength: 2 })), { maxLength: 3 }),
);
const value = fc.oneof(fc.double(), key, fc.constant(undefined));

const name = (key: unknown): string =>
  Array.isArray(key) ? `[${key.map(name)}]` : typeof key === "string" ? `"${key}"` : String(key);

const edits = fc.array(fc.tuple(fc.nat(), fc.option(value, { freq: 2 })), {
  maxLength: 500,
  size: "max",
});
const keys = fc.array(key, { minLength: 1, maxLength: 80, size: "max" });

property("hash maps and sets agree with a Map of names", [keys, edits], (keys, edits) => {
  const map = new HashMap<unknown, unknown>(), set = new HashSet(), model = new Map();
  for (const [pick, value] of edits) {
    const key = keys[pick % keys.length], entry = model.get(name(key));
    assert.deepEqual([map.get(key), map.has(key), set.has(key)], [entry?.[1], !!entry, !!entry]);
    if (value === null) {
      assert.deepEqual([map.delete(key), set.delete(key)], Array(2).fill(model.delete(name(key))));
    } else {
      map.set(key, value);
      assert.equal(set.add(key), !entry);
      model.set(name(key), [entry ? entry[0] : key, value]);
    }
  }
  const entries = [...model.values()];
  assert.deepEqual([map.size, set.size], [model.size, model.size]);
  assert.deepEqual([[...map], map.values()], [entries, entries.map(([, value]) => value)]);
  assert.deepEqual([...set], entries.map(([key]) => key));
}, 40);

Deno.test("200,000 keys that differ only in their high bits stay apart", () => {
  const map = new HashMap(), indices = [...Array(200_000).keys()];
  for (const i of indices) map.set(BigInt(i) << 46n, i);
  assert.equal(map.size, indices.length);
  assert.ok(indices.every((i) => map.get(BigInt(i) << 46n) === i));
  for (const i of indices.slice(3)) map.delete(BigInt(i) << 46n);
  assert.deepEqual(map.values(), [0, 1, 2]);
});

Deno.test("many bigint values stay exact, whatever joins them", () => {
  for (const [place, odd] of [[5, 2n ** 63n], [1024, 7], [2500, 2n ** 63n], [2500, "x"], [-1, 0]]) {
    const values = Array.from({ length: 2600 }, (_, i) => i === place ? odd : BigInt(-i) << 50n);
    assert.deepEqual(new HashMap(values.entries()).values(), values);
  }
});

Deno.test("keys keep their type, and a loop may delete or add any", () => {
  const map = new HashMap([[-1, 1], [2n, 2], [3, 3], [4n, 4]]), seen = [];
  assert.deepEqual([map.keys(), map.get(2), map.get(3n), map.has(-0)], [
    [-1, 2n, 3, 4n],
    2,
    3,
    false,
  ]);
  for (const [key, value] of map) {
    seen.push(value);
    if (value < 3) map.delete(key), map.delete(3), map.set(9, 9);
  }
  assert.deepEqual([seen, map.keys()], [[1, 2, 4], [4n, 9]]);
  const sums = new HashSet([0, 1, 2]);
  for (const sum of sums) sums.add(sum + 10), sums.delete(1);
  assert.deepEqual([...sums], [0, 2, 10, 12]);
});

Deno.test("a tuple is a key by value, on its way in and out", () => {
  const key = [1, 2], set = new HashSet([key]);
  key[0] = 5;
  set.keys()[0][1] = 7;
  assert.deepEqual([set.has([1, 2]), set.has(key), set.keys()], [true, false, [[1, 2]]]);
  assert.equal(set.has(Uint8Array.of(1, 2) as never), true);
});

Deno.test("a hash map refuses what is no key, and is unharmed", () => {
  const map = new HashMap([[[1, 2], 3]]);
  for (const key of [2 ** 53, NaN, undefined, null, {}, [1, undefined], Array(2), [[1e18]]]) {
    assert.throws(() => map.set(key, 1), /Cannot use the key/);
    assert.throws(() => map.get(key), /Cannot use the key/);
  }
  assert.deepEqual([...map], [[[1, 2], 3]]);
});

const changes = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: -1, max: 1 }), fc.nat(9)), {
  maxLength: 600,
  size: "max",
});
property("a counter holds just the counts that are not 0", [changes], (changes) => {
  const counter = new Counter([[0], [1], [0]]), counts = [2, 1, 0, 0, 0];
  for (const [i, change, how] of changes) {
    if (how < 3) counter.set([i], counts[i] = change);
    else if (how < 4) assert.equal(counter.add([i]), ++counts[i]);
    else assert.equal(counter.add([i], change), counts[i] += change);
    assert.deepEqual(counts.map((_, i) => counter.get([i])), counts);
    assert.equal(counter.size, counts.filter(Boolean).length);
  }
}, 15);

Deno.test("a counter refuses counts that it cannot keep exact", () => {
  const counter = new Counter("a");
  assert.throws(() => counter.add("a", Number.MAX_SAFE_INTEGER), /DefaultMap/);
  assert.throws(() => counter.add("b", 1n as never), /DefaultMap/);
  assert.throws(() => counter.set("b", NaN), /NaN/);
  assert.deepEqual([...counter], [["a", 1]]);
});

Deno.test("a default map makes a value of its own for each key", () => {
  const lists = new DefaultMap((key: string) => [key], [["z", []]]);
  lists.get("a").push("x");
  assert.deepEqual([lists.has("b"), lists.get("b"), lists.size], [false, ["b"], 3]);
  assert.deepEqual([lists.get("a"), lists.get("z")], [["a", "x"], []]);
  const sums = new DefaultMap((n: number): number => n && n + sums.get(n - 1));
  assert.deepEqual([sums.get(3), sums.values()], [6, [0, 1, 3, 6]]);
  assert.throws(() => new DefaultMap(0 as never), /\(\) => 0/);
});

Deno.test("tuples of small integers stay apart, and keep their types, at every length", () => {
  for (let length = 2; length <= 66; length++) {
    const zeros = Array(length).fill(0), keys = [zeros];
    for (const place of [0, 1, length - 2, length - 1].slice(0, length > 3 ? 4 : 2)) {
      for (let bits = 1; bits < 18; bits++) {
        keys.push(zeros.with(place, 2 ** bits - 1), zeros.with(place, BigInt(2 ** bits)));
      }
      keys.push(zeros.with(place, -1));
    }
    const map = new HashMap(keys.map((key, i) => [key, i]));
    assert.deepEqual(map.keys(), keys);
    for (const kind of [Number, BigInt]) {
      assert.deepEqual(keys.map((key) => map.get(key.map(kind))), [...keys.keys()]);
    }
  }
});

Deno.test("a number that was just looked up and deleted can be set again", () => {
  const map = new HashMap([[7, 1]]);
  map.delete(7);
  map.set(7, 2);
  assert.deepEqual([[...map], map.get(7)], [[[7, 2]], 2]);
});
