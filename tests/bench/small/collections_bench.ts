import * as kit from "../../../mod.ts";
import { type Hold, small, type Way } from "./small.ts";

const five = (random: kit.Random) => random.ints(5, 0, 100);
const each = (name: string, ours: Way<number[]>, plain: Way<number[]>) =>
  small(name, five, ours, plain);

// A plain program keeps five items in order by sorting an array.
const sortedArray = (xs: Iterable<number>, hold: Hold) => {
  const array: number[] = [];
  for (const x of xs) array.push(x);
  return hold(array.sort((a, b) => a - b));
};

for (const Queue of [kit.Heap, kit.PriorityQueue] as (typeof kit.Heap)[]) {
  each(Queue.name, (xs, hold) => {
    const queue = hold(new Queue());
    for (const x of xs) queue.push(x);
    return queue.pop();
  }, (xs, hold) => sortedArray(xs, hold).shift()!);
}

each("Deque", (xs, hold) => hold(new kit.Deque(xs)).popFront(), (xs, hold) => {
  const queue: number[] = hold([]);
  for (const x of xs) queue.push(x);
  return queue.shift()!;
});

each(
  "SortedSet",
  (xs, hold) => hold(new kit.SortedSet(xs)).max(),
  (xs, hold) => sortedArray(new Set(xs), hold).at(-1)!,
);

each("SortedMultiset", (xs, hold) => {
  const bag = hold(new kit.SortedMultiset());
  for (const x of xs) bag.add(x);
  return bag.kth(2);
}, (xs, hold) => sortedArray(xs, hold)[2]);

const fill = <M extends { set(key: number, value: number): unknown }>(map: M, xs: number[]) => {
  for (let i = 0; i < xs.length; i++) map.set(xs[i], i);
  return map;
};

each(
  "SortedMap",
  (xs, hold) => hold(fill(new kit.SortedMap(), xs)).min(),
  (xs, hold) => Math.min(...hold(fill(new Map(), xs)).keys()),
);

for (const count of [1, 5]) {
  small(
    `HashMap of ${count}`,
    (random) => random.ints(count, 0, 100),
    (xs, hold) => hold(fill(new kit.HashMap(), xs)).get(xs[0])!,
    (xs, hold) => hold(fill(new Map(), xs)).get(xs[0]),
  );
}

each("HashSet of pairs", (xs, hold) => {
  const set = hold(new kit.HashSet());
  for (const x of xs) set.add([x, xs[0]]);
  return set.size;
}, (xs, hold) => {
  const set = hold(new Set());
  for (const x of xs) set.add(`${x},${xs[0]}`);
  return set.size;
});

each("Counter", (xs, hold) => hold(new kit.Counter(xs)).get(xs[0]), (xs, hold) => {
  const counts = hold(new Map());
  for (const x of xs) counts.set(x, (counts.get(x) ?? 0) + 1);
  return counts.get(xs[0]);
});

each("memoize", (xs, hold) => {
  const best: (i: number) => number = hold(
    kit.memoize((i: number): number => i > 4 ? 0 : Math.max(best(i + 1), xs[i] + best(i + 2))),
  );
  return best(0);
}, (xs, hold) => {
  const known = hold(new Map());
  const best = (i: number): number => {
    if (!known.has(i)) known.set(i, i > 4 ? 0 : Math.max(best(i + 1), xs[i] + best(i + 2)));
    return known.get(i);
  };
  return best(0);
});

each(
  "Bitset",
  (xs, hold) => hold(new kit.Bitset(100, xs)).count(),
  (xs, hold) => hold(new Set(xs)).size,
);

const identity = () => Array.from({ length: 5 }, (_, v) => v);

each("UnionFind", (xs, hold) => {
  const groups = hold(new kit.UnionFind(5));
  return xs.reduce((merges, x, v) => merges + +groups.merge(v, x % 5), 0);
}, (xs, hold) => {
  const parents = hold(identity()),
    find = (v: number): number => parents[v] === v ? v : find(parents[v]);
  return xs.reduce((merges, x, v) => {
    const a = find(v), b = find(x % 5);
    parents[a] = b;
    return merges + +(a !== b);
  }, 0);
});

each("WeightedUnionFind", (xs, hold) => {
  const unknowns = hold(new kit.WeightedUnionFind(5));
  return xs.reduce((kept, x, v) => kept + +unknowns.merge(v, x % 5, x), 0);
}, (xs, hold) => {
  const parents = hold(identity()), offsets = hold(Array(5).fill(0));
  return xs.reduce((kept, x, a) => {
    let b = x % 5;
    for (; parents[a] !== a; a = parents[a]) x -= offsets[a];
    for (; parents[b] !== b; b = parents[b]) x += offsets[b];
    if (a === b) return kept + +(x === 0);
    parents[a] = b, offsets[a] = x;
    return kept + 1;
  }, 0);
});

each("IntervalSet", (xs, hold) => {
  const set = hold(new kit.IntervalSet());
  for (const x of xs) set.add(x, x + 9);
  return set.size;
}, (xs, hold) => {
  const runs: number[][] = hold([]);
  for (const x of xs.toSorted((a, b) => a - b)) {
    if (runs.length > 0 && x <= runs.at(-1)![1]) runs.at(-1)![1] = x + 9;
    else runs.push([x, x + 9]);
  }
  return runs.length;
});

each("XorBasis", (xs, hold) => hold(new kit.XorBasis(xs)).size, (xs, hold) => {
  const basis: number[] = hold([]);
  for (let x of xs) {
    for (const vector of basis) x = Math.min(x, x ^ vector);
    if (x > 0) basis.push(x);
  }
  return basis.length;
});

each("BitTrie", (xs, hold) => hold(new kit.BitTrie(xs)).minXor(85), (xs, hold) => {
  const children = hold([0, 0]);
  for (const x of xs) {
    for (let bit = 6, node = 0; bit >= 0; bit--) {
      node = children[node + (x >> bit & 1)] ||= children.push(0, 0) - 2;
    }
  }
  let least = 0;
  for (let bit = 6, node = 0; bit >= 0; bit--) {
    const link = node + (85 >> bit & 1);
    least = 2 * least + +!children[link];
    node = children[link] || children[link ^ 1];
  }
  return least;
});

small(
  "Trie",
  (random) => five(random).map(String),
  (words, hold) => hold(new kit.Trie(words)).nodeCount,
  (words, hold) => {
    const nodes = hold([new Map<string, number>()]);
    for (const word of words) {
      let node = 0;
      for (const letter of word) {
        if (!nodes[node].has(letter)) nodes[node].set(letter, nodes.push(new Map()) - 1);
        node = nodes[node].get(letter)!;
      }
    }
    return nodes.length;
  },
);
