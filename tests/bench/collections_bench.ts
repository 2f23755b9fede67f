import {
  Bitset,
  Deque,
  HashMap,
  HashSet,
  Random,
  UnionFind,
  WeightedUnionFind,
} from "../../mod.ts";
import { operations } from "./operations.ts";
import { workload } from "./workload.ts";

export const unionFind = workload("UnionFind", operations(500_000), ({ n, steps }) => {
  const groups = new UnionFind(n);
  let total = 0;
  for (const { kind, l, r } of steps) {
    if (kind === 0) groups.merge(l, r - 1);
    else total += +groups.same(l, r - 1);
  }
  return total;
});

workload("WeightedUnionFind", operations(200_000), ({ n, steps }) => {
  const unknowns = new WeightedUnionFind(n);
  return steps.reduce((total, { l, r, x }) => total + +unknowns.merge(l, r - 1, x), 0);
});

export const deque = workload("Deque", operations(500_000, 4), ({ values, steps }) => {
  const deque = new Deque();
  let total = 0;
  for (const x of values) deque.pushBack(x);
  for (const { kind, l, x } of steps) {
    if (kind === 0) deque.pushFront(x);
    else total ^= kind === 1 ? deque.popBack() : deque.get(l >> 1);
  }
  while (deque.size > 0) total ^= deque.popFront();
  return total;
});

const countKeys = (keys: (number | bigint)[]) => {
  const counts = new HashMap();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts.size;
};

function twice<T>(make: (random: Random, i: number) => T) {
  return () => {
    const random = new Random(1), keys = random.array(200_000, (i) => make(random, i));
    return random.shuffle([...keys, ...keys]);
  };
}

export const hashMaps = [
  workload("HashMap, numbers", twice((random) => random.int(0, 1e15)), countKeys),
  workload("HashMap, bigints", twice((random) => random.bigint(0n, 10n ** 18n)), countKeys),
  workload("HashMap, high bits only", twice((_, i) => BigInt(i) << 46n), countKeys),
];

workload("HashMap, one key coming and going", operations(100_000), ({ values }) => {
  const map = new HashMap<number, number>(Array.from(values, (x) => [x, 0]));
  for (let i = 0; i < 50_000; i++) map.set(-1, i), map.delete(-1);
  return map.size;
});

const cells = twice((random) => random.ints(2, 0, 1e9));
workload("HashSet, pairs", cells, (pairs) => new HashSet(pairs).size)
  .beside("Set of strings", (pairs) => new Set(pairs.map(([y, x]) => `${y},${x}`)).size);

workload("Bitset, subset sums", operations(2000, 1, 100), ({ values }) => {
  const sums = new Bitset(100_000, [0]);
  for (const x of values) sums.or(sums, x);
  return sums.count();
});

workload("Bitset, next and previous", operations(500_000, 3, 1e7), ({ steps }) => {
  const set = new Bitset(1e7);
  let total = 0;
  for (const { kind, x } of steps) {
    if (kind === 0) set.toggle(x);
    else total ^= kind === 1 ? set.next(x) : set.previous(x);
  }
  return total;
});
