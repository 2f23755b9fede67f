import { DSU } from "ac-library-js";
import * as typed from "data-structure-typed";
import sdsl from "js-sdsl";
import std from "tstl";
import { deque, hashMaps, unionFind } from "../collections_bench.ts";

/** Disjoint sets, by size and with path halving. */
class Dsu {
  parents: Int32Array;

  constructor(n: number) {
    this.parents = new Int32Array(n).fill(-1);
  }

  find(v: number) {
    const parents = this.parents;
    for (let up; (up = parents[v]) >= 0; v = parents[v]) {
      if (parents[up] >= 0) parents[v] = parents[up];
    }
    return v;
  }

  merge(u: number, v: number) {
    const parents = this.parents;
    let a = this.find(u), b = this.find(v);
    if (a === b) return false;
    if (parents[a] > parents[b]) [a, b] = [b, a];
    parents[a] += parents[b], parents[b] = a;
    return true;
  }
}

unionFind.beside("typed array", ({ n, steps }) => {
  const groups = new Dsu(n);
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) groups.merge(l, r - 1);
    else total += +(groups.find(l) === groups.find(r - 1));
  }
  return total;
}).beside("ac-library-js", ({ n, steps }) => {
  const groups = new DSU(n);
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) groups.merge(l, r - 1);
    else total += +groups.same(l, r - 1);
  }
  return total;
});

deque.beside("typed array of a known size", ({ n, values, steps }) => {
  const items = new Int32Array(2 * n);
  let total = 0, head = n, tail = n;
  for (const x of values) items[tail++] = x;
  for (const { kind, l, x } of steps) {
    if (kind === 0) items[--head] = x;
    else total ^= kind === 1 ? items[--tail] : items[head + (l >> 1)];
  }
  while (head < tail) total ^= items[head++];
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
  hashMap.beside("Map", (keys) => {
    const counts = new Map<number | bigint, number>();
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.size;
  }).beside("js-sdsl", (keys) => {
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
