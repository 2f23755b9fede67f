import { DSU } from "ac-library-js";
import * as typed from "data-structure-typed";
import sdsl from "js-sdsl";
import std from "tstl";
import { deque, hashMaps, unionFind } from "../collections_bench.ts";

unionFind.beside("ac-library-js", ({ n, steps }) => {
  const groups = new DSU(n);
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) groups.merge(l, r - 1);
    else total += +groups.same(l, r - 1);
  }
  return total;
});

// tstl's deque throws a TypeError from its own `pop_back` on this workload.
deque.beside("js-sdsl", ({ values, steps }) => {
  const deque = new sdsl.Deque<number>();
  let total = 0;
  for (const x of values) deque.pushBack(x);
  for (const { kind, l, x } of steps) {
    if (kind === 0) deque.pushFront(x);
    else total ^= kind === 1 ? deque.popBack()! : deque.getElementByPos(l >> 1);
  }
  while (deque.size() > 0) total ^= deque.popFront()!;
  return total;
}).beside("data-structure-typed", ({ values, steps }) => {
  const deque = new typed.Deque<number>();
  let total = 0;
  for (const x of values) deque.push(x);
  for (const { kind, l, x } of steps) {
    if (kind === 0) deque.unshift(x);
    else total ^= kind === 1 ? deque.pop()! : deque.at(l >> 1)!;
  }
  while (deque.length > 0) total ^= deque.shift()!;
  return total;
});

for (const hashMap of hashMaps) {
  hashMap.beside("js-sdsl", (keys) => {
    const counts = new sdsl.HashMap<number | bigint, number>();
    for (const key of keys) {
      counts.setElement(key, (counts.getElementByKey(key, false) ?? 0) + 1, false);
    }
    return counts.size();
  }).beside("data-structure-typed", (keys) => {
    const counts = new typed.HashMap<number | bigint, number>();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.size;
  }).beside("tstl", (keys) => {
    const counts = new std.HashMap<number | bigint, number>();
    for (const key of keys) counts.emplace(key, 0).first.second++;
    return counts.size();
  });
}
