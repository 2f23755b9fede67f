import assert from "node:assert/strict";
import {
  combinations,
  nextPermutation,
  permutations,
  runLengths,
  submasks,
  subsets,
} from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const digits = fc.array(fc.nat(3), { maxLength: 5 });

function orders(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, i) => orders(items.toSpliced(i, 1)).map((rest) => [first, ...rest]));
}

function choices(items: number[], k: number): number[][] {
  if (k === 0) return [[]];
  return items.flatMap((first, i) => choices(items.slice(i + 1), k - 1).map((c) => [first, ...c]));
}

property("arrangements come in the order of their recursions", [digits, fc.nat(6)], (items, k) => {
  assert.deepEqual([...permutations(items)], orders(items));
  const places = new Set(orders([...items.keys()]).map((order) => order.slice(0, k).join("")));
  assert.deepEqual(
    [...permutations(items, k)],
    k > items.length ? [] : [...places].map((order) => [...order].map((i) => items[i])),
  );
  assert.deepEqual([...combinations(items, k)], choices(items, k));
  const masks = [...Array(2 ** items.length).keys()];
  assert.deepEqual([...subsets(items)], masks.map((mask) => items.filter((_, i) => mask >> i & 1)));
}, 60);

property("nextPermutation visits each distinct order, then starts again", [digits], (items) => {
  const current = items.toSorted(), seen = [];
  do seen.push(current.join("")); while (nextPermutation(current));
  assert.deepEqual(seen, [...new Set(orders(items).map((order) => order.join("")))].sort());
  assert.deepEqual(current, items.toSorted());
}, 60);

property("runs are maximal, and expand to the input", [fc.array(fc.nat(2))], (items) => {
  const runs = runLengths(items);
  assert.deepEqual(runs.flatMap(([item, length]) => Array(length).fill(item)), items);
  assert.ok(runs.every(([item], i) => item !== runs[i + 1]?.[0]));
});

Deno.test("runs keep a character whole, and a bad count is refused", () => {
  assert.deepEqual(runLengths("𠮷𠮷a"), [["𠮷", 2], ["a", 1]]);
  assert.throws(() => [...combinations([1], 0.5)], /size 0.5/);
});

Deno.test("submasks are the masks within a mask", () => {
  const all = [...Array(64).keys()];
  for (const mask of all) assert.deepEqual(submasks(mask), all.filter((x) => (x & mask) === x));
  assert.deepEqual(submasks(2 ** 30 + 1), [0, 1, 2 ** 30, 2 ** 30 + 1]);
});
