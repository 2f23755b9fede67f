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
