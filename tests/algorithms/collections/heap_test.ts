import assert from "node:assert/strict";
import { Heap } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

// More comparators than there are call sites, so that every site is used.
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

Deno.test("a heap needs a comparator", () => {
  assert.throws(() => new Heap([1] as never), /not a function/);
});
