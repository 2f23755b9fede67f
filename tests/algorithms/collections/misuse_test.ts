// What every container does with the slips that are easy to make.

import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";

const { Bitset, Counter, Heap, PriorityQueue, SortedMap, SortedMultiset, SortedSet } = kit;
const minus = (a, b) => a - b;

// How to make each from an iterable, and the method that adds one item.
const containers = [
  [(xs) => new kit.BitTrie(xs), "add"],
  [(xs) => new Counter(xs), "add"],
  [(xs) => new kit.Deque(xs), "pushBack"],
  [(xs) => new kit.Deque(xs), "pushFront"],
  [(xs) => new kit.HashSet(xs), "add"],
  [(xs) => new Heap(xs), "push"],
  [(xs) => new Heap(minus, xs), "push"],
  [(xs) => new Heap(xs, { by: () => 0 }), "push"],
  [(xs) => new PriorityQueue(xs), "push"],
  [(xs) => new PriorityQueue({ descending: true }, xs), "push"],
  [(xs) => new SortedMultiset(xs), "add"],
  [(xs) => new SortedSet(xs), "add"],
  [(xs) => new SortedSet(xs, minus), "add"],
  [(xs) => new kit.XorBasis(xs), "add"],
];

Deno.test("containers start from any iterable, and take items from forEach", () => {
  for (const [make, add] of containers) {
    for (const items of [new Set([4, 1, 2]), [4, 1, 2].values(), Int32Array.of(4, 1, 2)]) {
      assert.equal(make(items).size, 3);
    }
    const container = make([]);
    [4, 1, 2].forEach(container[add], container);
    assert.equal(container.size, 3);
  }
  const counter = new Counter(), queue = new PriorityQueue(), union = new Bitset(4);
  [7, 7, 5].forEach(counter.add, counter), [7, 7, 5].forEach(queue.push, queue);
  [new Bitset(4, [0]), new Bitset(4, [1])].forEach(union.or, union);
  assert.deepEqual([[7, 5].map(counter.get, counter), queue.pop(), [...union]], [[2, 1], 5, [
    0,
    1,
  ]]);
});

Deno.test("an argument that would be lost is refused", () => {
  for (const [make, add] of containers) assert.throws(() => make([])[add](1, 2, 3), /3 arguments/);
  for (
    const map of [
      new kit.HashMap(),
      new kit.DefaultMap(() => 0),
      new Counter(),
      new SortedMap(),
    ]
  ) {
    for (const method of ["get", "has", "delete"]) {
      assert.throws(() => map[method](1, 2), /\[x, y\]/);
    }
    assert.throws(() => map.set(1, 2, 3), /\[x, y\]/);
  }
  assert.throws(() => new Bitset(4).add(1, 2), /2 arguments/);
  assert.throws(() => new kit.Trie().add("a", "b"), /2 arguments/);
  assert.throws(() => new kit.IntervalSet().has(1, 2), /mex/);
});

Deno.test("undefined and NaN are no items, and leave the container as it was", () => {
  for (const [make, add] of containers) {
    if (make([]) instanceof kit.Deque) continue;
    for (const missing of [undefined, NaN]) {
      const container = make([1, 2]);
      for (
        const method of [add, "delete", "has", "floor", "rank"].filter((name) => name in container)
      ) {
        assert.throws(() => container[method](missing), /Cannot/);
      }
      assert.equal(container.size, 2);
      assert.throws(() => make([missing]), /Cannot/);
    }
    assert.throws(() => make(Array(1)), /Cannot/);
  }
});

Deno.test("undefined is not taken for a default", () => {
  const bits = new Bitset(4), basis = new kit.XorBasis([1]);
  const calls = [
    () => new PriorityQueue().push(1, undefined),
    () => new Counter().add(1, undefined),
    ...["and", "or", "xor", "andNot"].map((method) => () => bits[method](bits, undefined)),
    () => bits.shift(undefined),
    () => bits.count(undefined),
    () => basis.maxXor(undefined),
    () => basis.kthXor(0, undefined),
    () => new kit.IntervalSet().add(0, undefined),
    () => new kit.WeightedUnionFind(2).merge(0, 1, undefined),
    () => new kit.WeightedUnionFind(2, 7).merge(0, 1, undefined),
    () => new kit.WeightedUnionFind(2, { zero: 0n }).merge(0, 1, undefined),
    () => new Heap([1], { by: () => undefined }),
  ];
  for (const call of calls) assert.throws(call, /Cannot/, String(call));
});

Deno.test("a comparator that returns a boolean is refused", () => {
  const less = ((a, b) => a < b) as never;
  for (const Container of [Heap, SortedSet, SortedMultiset]) {
    assert.throws(() => new Container([1, 2], less), /returned a boolean/);
  }
  assert.throws(() => new SortedMap([[1, 1], [2, 2]], less), /returned a boolean/);
});

Deno.test("changing a tuple that went in or came out changes no order", () => {
  for (const order of [undefined, { descending: false }]) {
    const pairs = [[1, [1]], [2, [2]]],
      heap = new Heap(pairs, order),
      set = new SortedSet(pairs, order);
    for (const pair of [pairs[0], heap.peek(), [...heap][0], set.min()]) pair[0] = pair[1][0] = 9;
    assert.deepEqual([heap.pop(), set.popMin()], [[1, [1]], [1, [1]]]);
  }
});
