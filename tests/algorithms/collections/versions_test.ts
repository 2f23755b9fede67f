import assert from "node:assert/strict";
import {
  PersistentArray,
  PersistentQueue,
  PersistentUnionFind,
  Random,
  UndoUnionFind,
} from "../../../mod.ts";

// Makes random changes to random clones. `step` changes one and its model, and compares them.
function branch(first, model, step) {
  const random = new Random(1), versions = [[first, model]];
  for (let i = 0; i < 600; i++) {
    const [structure, items] = random.pick(versions.slice(-4));
    if (random.chance(0.2)) versions.push([structure.clone(), [...items]]);
    step(random, structure, items);
  }
}

// Merges in `groups` and in the plain `labels`, and compares them.
function mergeBoth(random, groups, labels) {
  const [u, v, w] = random.ints(3, 0, labels.length), from = labels[u], to = labels[v];
  assert.equal(groups.merge(u, v), from !== to);
  labels.forEach((label, i) => labels[i] = label === from ? to : label);
  assert.equal(groups.same(u, w), labels[u] === labels[w]);
  assert.equal(groups.size(w), labels.filter((label) => label === labels[w]).length);
  assert.equal(groups.groupCount, new Set(labels).size);
}

const alone = (n) => [...new Array(n).keys()];

Deno.test("each clone of a persistent array is its own", () => {
  for (const n of [1, 8, 9, 65]) {
    branch(PersistentArray.from(alone(n)), alone(n), (random, array, items) => {
      const i = random.int(0, n);
      array.set(i, items[i] = random.int(0, 1000));
      assert.deepEqual(items.map((_, j) => array.get(j)), items);
    });
  }
  assert.equal(PersistentArray.filled(2 ** 31 - 1, 5).get(2 ** 31 - 2), 5);
});

Deno.test("a persistent array keeps thousands of versions of many items", () => {
  const n = 5000, versions = [PersistentArray.filled(n, -1)];
  for (let i = 0; i < n; i++) versions.push(versions[i].clone()), versions[i + 1].set(i, i);
  for (let i = 1; i < n; i++) {
    assert.deepEqual([0, i >> 1, i - 1, i].map((j) => versions[i].get(j)), [0, i >> 1, i - 1, -1]);
  }
});

Deno.test("each clone of a persistent queue is its own", () => {
  branch(new PersistentQueue(), [], (random, queue, items) => {
    if (random.chance(0.65)) queue.pushBack(items[items.length] = random.int(0, 1000));
    else if (items.length === 0) assert.throws(() => queue.popFront(), /empty/);
    else if (random.chance()) assert.equal(queue.popFront(), items.shift());
    else assert.equal(queue.popBack(), items.pop());
    assert.deepEqual(alone(queue.size).map((i) => queue.get(i)), items);
  });
});

Deno.test("each clone of a persistent union-find is its own", () => {
  branch(new PersistentUnionFind(150), alone(150), mergeBoth);
});

Deno.test("a union-find takes its merges back", () => {
  const random = new Random(2), groups = new UndoUnionFind(12), history = [alone(12)];
  for (let step = 0; step < 600; step++) {
    if (random.chance(0.1)) {
      groups.rollback((history.length = random.int(0, history.length) + 1) - 1);
    }
    history.push([...history.at(-1)]);
    mergeBoth(random, groups, history.at(-1));
    assert.equal(groups.time, history.length - 1);
  }
  groups.rollback(0);
  assert.throws(() => groups.undo(), /none is left/);
  groups.merge(3, 4);
  groups.merge(4, 3);
  assert.deepEqual([groups.undo(), groups.undo()], [-1, 4]);
});

Deno.test("UndoUnionFind refuses a count or a time for undo", () => {
  const groups = new UndoUnionFind(2);
  groups.merge(0, 1);
  assert.throws(() => groups.undo(0), /rollback/);
});
