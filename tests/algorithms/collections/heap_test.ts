import assert from "node:assert/strict";
import { Heap } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const comparators = fc.constantFrom<((a: number, b: number) => number | bigint)[]>(
  (a, b) => a - b,
  (a, b) => b - a,
  (a, b) => a % 3 - b % 3 || a - b,
  (a, b) => a % 5 - b % 5 || b - a,
  (a, b) => BigInt(a - b),
  (a, b) => a < b ? 1 : a > b ? -1 : 0,
);
const items = fc.array(fc.nat(30), { size: "medium" });
const steps = fc.array(fc.option(fc.nat(30), { freq: 2 }), { size: "medium" });

property("a heap pops in order", [comparators, items, steps], (compare, first, steps) => {
  const heap = new Heap(compare, first), model = [...first];
  const order = (list: number[]) => list.sort((a, b) => Number(compare(a, b)));
  for (const step of steps) {
    if (step !== null) heap.push(step), model.push(step);
    else if (model.length === 0) assert.throws(() => heap.pop(), /empty/);
    else assert.deepEqual([heap.peek(), heap.pop()], Array(2).fill(order(model).shift()));
    assert.equal(heap.size, model.length);
  }
  assert.deepEqual(order([...heap]), order(model));
});

const drained = (heap) => Array.from({ length: heap.size }, () => heap.pop());

Deno.test("a heap takes the natural order, a direction and a key, before or after its items", () => {
  for (
    const items of [[2, 9, 10], [-1n, 2n, 2n ** 70n], ["10", "9", "a"], [[1, "b"], [2, "a"], [
      2,
      "b",
    ]]]
  ) {
    const mixed = [items[1], items[2], items[0]], backwards = items.toReversed();
    assert.deepEqual(drained(new Heap(mixed)), items);
    assert.deepEqual(drained(new Heap(mixed, { descending: true })), backwards);
    assert.deepEqual(drained(new Heap({ by: (i) => mixed[i] }, [0, 1, 2])), [2, 0, 1]);
    assert.deepEqual(drained(new Heap([0, 1, 2], { by: (i) => mixed[i], descending: true })), [
      1,
      0,
      2,
    ]);
  }
  assert.throws(() => new Heap([{ cost: 1 }]), /comparator or \{ by \}/);
});

Deno.test("a heap keeps the key that an item had when pushed, and a loop may change it", () => {
  const costs = [1, 2, 3], heap = new Heap([0, 1, 2], { by: (v) => costs[v] }), seen = [];
  costs.reverse();
  for (const v of heap) seen.push([v, heap.pop()]);
  assert.deepEqual(seen, [[0, 0], [1, 1], [2, 2]]);
});

Deno.test("a heap of many bigints stays exact when a longer one joins them", () => {
  const values = Array.from({ length: 2100 }, (_, i) => BigInt(i) << 50n);
  const heap = new Heap(values.toReversed());
  assert.equal(heap.pop(), values.shift());
  heap.push(2n ** 64n + 1n);
  assert.deepEqual(drained(heap), [...values, 2n ** 64n + 1n]);
});
