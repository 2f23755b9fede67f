import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const { Random, SortedMap, SortedMultiset, SortedSet } = kit;
const ascending = (a: number, b: number) => a - b;

// Grows and shrinks in waves, far enough for three levels of pages to form and to be freed.
function exercise(seed: number, size: number, spread: number, repeats: boolean, byRule: boolean) {
  const random = new Random(seed), first = random.ints(size, 0, spread);
  const set = new (repeats ? SortedMultiset : SortedSet)(first, byRule ? ascending : undefined);
  const model = (repeats ? first : [...new Set(first)]).toSorted(ascending);
  for (const growth of [0.9, 0, 0.9, 0.5]) {
    for (let step = 0; step < 2 * size + 40; step++) {
      const x = random.int(-1, spread + 1);
      const l = kit.lowerBound(model, x), r = kit.upperBound(model, x);
      assert.deepEqual(
        [set.size, set.has(x), set.rank(x), set.rankAfter(x)],
        [model.length, l < r, l, r],
      );
      assert.deepEqual(
        [set.lower(x), set.floor(x), set.ceiling(x), set.higher(x)],
        [model[l - 1], model[r - 1], model[l], model[r]],
      );
      if (l < model.length) assert.equal(set.kth(l), model[l]);
      if (set instanceof SortedMultiset) assert.equal(set.count(x), r - l);
      if (random.chance(growth)) {
        assert.equal(set.add(x), repeats ? undefined : l === r);
        if (repeats || l === r) model.splice(l, 0, x);
      } else {
        assert.equal(set.delete(x), l < r);
        if (l < r) model.splice(l, 1);
        if (model.length === 0) continue;
        if (random.chance()) assert.equal(set.popMin(), model.shift());
        else assert.equal(set.popMax(), model.pop());
      }
    }
    assert.deepEqual([...set], model);
  }
}

const shape = [fc.nat(), fc.nat(130), fc.constantFrom(3, 200, 1e9, 2.2e9, 1e15)] as const;
property(
  "small sorted sets agree with an array",
  [...shape, fc.boolean(), fc.boolean()],
  exercise,
  40,
);

Deno.test("tall sorted sets agree with an array", () => {
  exercise(1, 3300, 1e9, false, false);
  exercise(3, 300, 1e15, false, false);
  exercise(2, 2500, 40, true, true);
});

Deno.test("sorted runs fill and drain four levels", () => {
  const n = 150_000, set = new SortedSet();
  for (let i = 0; i < n; i++) set.add(i), set.add(-i - 1);
  assert.deepEqual([set.kth(n), set.rank(5), set.size], [0, n + 5, 2 * n]);
  let left = n;
  while (left > 0 && set.popMin() === -left && set.popMax() === left - 1) left--;
  assert.equal(left, 0);
});

const edits = fc.array(fc.tuple(fc.nat(300), fc.option(fc.nat())), { size: "large" });
property("a sorted map agrees with a Map", [edits, fc.boolean()], (edits, byRule) => {
  const map = new SortedMap([], byRule ? ascending : undefined), model = new Map<number, number>();
  for (const [key, value] of edits) {
    assert.equal(map.get(key), model.get(key));
    if (value === null) assert.equal(map.delete(key), model.delete(key));
    else map.set(key, value), model.set(key, value);
  }
  const entries = [...model].sort(([a], [b]) => a - b);
  assert.deepEqual([...map], entries);
  assert.deepEqual([...map.keys()], entries.map(([key]) => key));
  assert.deepEqual([...map.values()], entries.map(([, value]) => value));
}, 40);

Deno.test("ties keep their order, and infinities are keys", () => {
  const words = new SortedMultiset(["bb", "a", "aa", "cc"], (a, b) => a.length - b.length);
  assert.deepEqual([...words], ["a", "bb", "aa", "cc"]);
  const ends = new SortedSet([Infinity, 0.5, -Infinity, Infinity]);
  assert.deepEqual([...ends], [-Infinity, 0.5, Infinity]);
  assert.equal(ends.rank(Infinity), 2);
  const top = 2 ** 31 - 1, ints = new SortedSet([...Array(99).keys(), top]);
  assert.deepEqual([ints.floor(Infinity), ints.higher(top), ints.ceiling(0.5)], [
    top,
    undefined,
    1,
  ]);
});

Deno.test("an iteration allows queries, and refuses changes", () => {
  const values = [...Array(200).keys()], set = new SortedSet(values);
  assert.deepEqual(Array.from(set, (x) => set.rank(199 - x)), values.toReversed());
  assert.throws(() => Array.from(set, (x) => set.delete(x)), /iterating/);
});

Deno.test("sorted containers refuse what they cannot order or do not have", () => {
  assert.throws(() => new SortedSet([{}]), /comparator/);
  assert.throws(() => new SortedMap([[1, 1]]).has("1" as never), /different types/);
  assert.throws(() => new SortedSet(["a", 1]), /different types/);
  assert.throws(() => new SortedSet([[1]]).has([2, undefined]), /undefined/);
  assert.throws(() => new SortedMultiset().add(NaN), /NaN/);
  assert.throws(() => new SortedSet([1]).kth(1), /index 1/);
  assert.throws(() => new SortedSet().popMin(), /empty/);
  assert.throws(() => new SortedMap().max(), /empty/);
});

// Each makes the key of rank `i`. The mixed ones make a container change how it stores its keys.
const keyKinds = fc.constantFrom(
  (i) => 2 ** 31 - 200 + i,
  (i) => 2 ** 31 - 197 + i,
  (i) => i - 2 ** 31 - 1,
  (i) => i === 7 ? 7n : i % 50 === 0 ? i + 0.5 : i,
  (i) => 2n ** 63n - 200n + BigInt(i),
  (i) => 2n ** 63n - 100n + BigInt(i),
  (i) => i === 199 ? Infinity : BigInt(i - 100) << 56n,
  (i) => i % 50 === 0 ? BigInt(i) : i,
  (i) => String(1000 + i),
  (i) => [i >> 4, String.fromCharCode(i & 15)],
);
const picks = fc.array(fc.nat(199), { maxLength: 150, size: "max" });

property(
  "any natural keys sort as their ranks do",
  [keyKinds, picks, picks, fc.boolean()],
  (keyOf, first, later, descending) => {
    const order = descending ? { descending } : undefined, entry = (i) => [keyOf(i), i];
    const set = new SortedSet(first.map(keyOf), order),
      bag = new SortedMultiset(first.map(keyOf), order);
    const map = new SortedMap(first.map(entry), order), ranks = new SortedSet(first, order);
    for (const [step, i] of later.entries()) {
      const key = keyOf(i), floor = ranks.floor(i);
      assert.deepEqual(
        [set.has(key), set.rank(key), set.floor(key), map.get(key)],
        [
          ranks.has(i),
          ranks.rank(i),
          floor === undefined ? floor : keyOf(floor),
          floor === i ? i : undefined,
        ],
      );
      bag.add(key);
      if (step % 3) ranks.add(i), set.add(key), map.set(key, i);
      else ranks.delete(i), set.delete(key), map.delete(key);
    }
    const all = [...first, ...later].sort((a, b) => descending ? b - a : a - b);
    assert.deepEqual([[...set], [...map], [...bag]], [
      [...ranks].map(keyOf),
      [...ranks].map(entry),
      all.map(keyOf),
    ]);
  },
  80,
);

Deno.test("numbers and bigints find each other, and a key may order the items", () => {
  const set = new SortedSet([1n, 2n ** 60n + 1n]);
  assert.deepEqual([set.has(1), set.has(2 ** 60), set.lower(Infinity)], [
    true,
    false,
    2n ** 60n + 1n,
  ]);
  assert.equal(new SortedSet([1, 2]).ceiling(2n), 2);
  assert.deepEqual([...new SortedMultiset([5, 5n])], [5, 5n]);
  assert.throws(() => Array.from(set, () => set.add(2n ** 64n)), /iterating/);
  assert.deepEqual([...new SortedMultiset(["bb", "c", "aa"], { by: (word) => word.length })], [
    "c",
    "bb",
    "aa",
  ]);
});

property("starting with items is as adding them in turn", [picks, fc.nat(2)], (values, kind) => {
  const order = [undefined, { by: ([a]) => a, descending: true }, ([a], [b]) => a - b][kind];
  const pairs = values.map((x) => [x >> 2, x & 1]);
  for (const Sorted of [SortedSet, SortedMultiset]) {
    const added = new Sorted([], order);
    for (const pair of pairs) added.add(pair);
    assert.deepEqual([...new Sorted(pairs, order)], [...added]);
  }
}, 40);
