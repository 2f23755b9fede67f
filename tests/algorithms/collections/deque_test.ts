import assert from "node:assert/strict";
import { Deque } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const steps = fc.array(fc.nat(6), { size: "medium" });
property("a deque agrees with an array", [fc.array(fc.nat()), steps], (first, steps) => {
  const deque = new Deque(first), model = [...first];
  steps.forEach((step, item) => {
    if (step < 2) deque.pushFront(item), model.unshift(item);
    else if (step < 4) deque.pushBack(item), model.push(item);
    else if (model.length === 0) {
      assert.throws(() => deque.popFront(), /empty/);
      assert.throws(() => deque.popBack(), /empty/);
    } else if (step === 4) assert.equal(deque.popFront(), model.shift());
    else if (step === 5) assert.equal(deque.popBack(), model.pop());
    else deque.set(item % model.length, model[item % model.length] = -item);
    assert.deepEqual([...deque], model);
    assert.throws(() => deque.get(model.length), /index/);
  });
});

Deno.test("a million items pass through a deque in order", () => {
  const deque = new Deque();
  for (let i = 0; i < 1e6; i++) deque.pushBack(i);
  let passed = 0;
  while (deque.size > 0 && deque.popFront() === passed) passed++;
  assert.equal(passed, 1e6);
});

Deno.test("a loop over a deque may take from the front and add at the back", () => {
  for (const pops of [0, 1]) {
    const queue = new Deque([1]), seen = [];
    for (const v of queue) {
      seen.push(v);
      if (pops) assert.equal(queue.popFront(), v);
      if (v < 8) queue.pushBack(2 * v), queue.pushBack(2 * v + 1);
    }
    assert.deepEqual(seen, Array.from({ length: 15 }, (_, i) => i + 1));
  }
  const pairs = new Deque([1, 2, 3, 4]);
  assert.deepEqual(Array.from(pairs, (x) => [x, pairs.popFront(), pairs.popFront()]), [[1, 1, 2], [
    3,
    3,
    4,
  ]]);
  for (const change of [(deque) => deque.pushFront(0), (deque) => deque.popBack()]) {
    const deque = new Deque([1, 2]);
    assert.throws(() => Array.from(deque, (_, i) => i === 0 && change(deque)), /iterating/);
  }
});

Deno.test("a deque grows whole wherever its front has come to", () => {
  for (const turns of [5, 4097, 9000]) {
    const deque = new Deque([0]), n = 9000;
    for (let i = 0; i < turns; i++) deque.pushBack(deque.popFront());
    for (let i = 1; i < n; i++) deque.pushBack(i), deque.pushFront(-i);
    assert.ok([...deque].every((x, i) => x === i - n + 1));
  }
});

Deno.test("a long deque of small integers takes any other item, early or late", () => {
  for (const odd of [2 ** 31, -(2 ** 31), 0.5, -0, NaN, 1n, "1", undefined, [1]]) {
    for (const place of [5, 1024, 3000]) {
      const model: unknown[] = Array.from({ length: 5000 }, (_, i) => i - 99);
      const replaced = new Deque(model);
      replaced.set(place, model[place] = odd);
      assert.deepEqual([...replaced], model);
      assert.deepEqual([...new Deque(model)], model);
    }
  }
});
