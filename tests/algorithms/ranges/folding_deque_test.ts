import assert from "node:assert/strict";
import { FoldingDeque, Random } from "../../../mod.ts";

Deno.test("a folding deque has the product of its items, in order", () => {
  const random = new Random(1), items = [];
  const deque = new FoldingDeque({ identity: "", combine: (a, b) => a + b });
  for (let step = 0; step < 2000; step++) {
    const choice = random.int(0, 4), letter = random.string(1);
    if (choice === 0) deque.pushFront(letter), items.unshift(letter);
    else if (choice === 1) deque.pushBack(letter), items.push(letter);
    else if (items.length === 0) assert.throws(() => deque.popBack(), /empty/);
    else if (choice === 2) assert.equal(deque.popFront(), items.shift());
    else assert.equal(deque.popBack(), items.pop());
    assert.deepEqual([deque.size, deque.allProd()], [items.length, items.join("")]);
  }
});
