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
