import assert from "node:assert/strict";
import { PriorityQueue } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

const priority = fc.oneof(
  fc.integer({ min: -5, max: 5 }),
  fc.double({ noNaN: true }),
  fc.constant(Infinity),
);

property(
  "PriorityQueue always gives an item of least priority",
  [fc.array(fc.option(priority, { freq: 3 }), { maxLength: 300, size: "max" })],
  (steps) => {
    const queue = new PriorityQueue(), held = new Map<number, number>();
    [...steps, ...steps.map(() => null)].forEach((step, item) => {
      if (step !== null) {
        queue.push(item, step);
        held.set(item, step);
      } else if (held.size > 0) {
        const least = Math.min(...held.values()), top = queue.peek();
        assert.ok(queue.peekPriority() === least && held.get(top) === least);
        assert.equal(queue.pop(), top);
        held.delete(top);
      }
      assert.equal(queue.size, held.size);
    });
  },
);

Deno.test("PriorityQueue refuses NaN, and taking from nothing", () => {
  const queue = new PriorityQueue();
  assert.throws(() => queue.push(1, NaN), /Cannot push/);
  for (const take of ["pop", "peek", "peekPriority"] as const) {
    assert.throws(() => queue[take](), /empty/);
  }
  queue.push(2.5);
  assert.deepEqual([queue.size, queue.peekPriority(), queue.pop()], [1, 2.5, 2.5]);
});

const LIMIT = 2n ** 63n;
const widePriority = fc.oneof(
  fc.bigInt(-5n, 5n),
  fc.bigInt(-LIMIT, LIMIT - 1n),
  fc.constantFrom(-LIMIT, LIMIT - 1n),
);
const wideSteps = fc.array(fc.option(widePriority, { freq: 3 }), { maxLength: 100, size: "max" });

property(
  "PriorityQueue orders 64-bit values either way",
  [wideSteps, fc.boolean()],
  (steps, descending) => {
    const queue = new PriorityQueue<bigint>({ descending }), held = [];
    for (const step of [...steps, ...steps.map(() => null)]) {
      if (step !== null) queue.push(step), held.push(step);
      else if (held.length > 0) {
        const first = held.sort((a, b) => a < b === descending ? -1 : 1).pop();
        assert.deepEqual([queue.peekPriority(), queue.pop()], [first, first]);
      }
    }
  },
  60,
);

Deno.test("PriorityQueue turns its numbers into bigints, exactly or not at all", () => {
  for (const descending of [false, true]) {
    const queue = new PriorityQueue([3, 0], { descending }), popped = [];
    assert.equal(queue.peekPriority(), descending ? 3 : 0);
    queue.push(7, 2n), queue.push(8, 1);
    assert.throws(() => queue.push(9, LIMIT), /64 bits/);
    assert.throws(() => queue.push(9, 0.5), /integer/);
    while (queue.size > 0) popped.push([queue.peekPriority(), queue.pop()]);
    assert.deepEqual(descending ? popped.reverse() : popped, [[0n, 0], [1n, 8], [2n, 7], [3n, 3]]);
  }
  assert.throws(() => new PriorityQueue([1e18]).push(1, 1n), /rounded/);
  assert.throws(() => new PriorityQueue().push(1, "2" as never), /Heap/);
  assert.throws(() => new PriorityQueue(((a, b) => b - a) as never), /descending/);
});
