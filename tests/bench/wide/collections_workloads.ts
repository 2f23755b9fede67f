import * as kit from "../../../mod.ts";
import type { Kind, Workloads } from "./wide.ts";

const valuesOf = ({ random, column }: Kind, n: number) => column(random.ints(n, 0, 1e15));

export const workloads: Workloads = {
  PriorityQueue(kind) {
    const values = valuesOf(kind, 500_000);
    return () => {
      const queue = new kit.PriorityQueue();
      let checksum = 0;
      for (let i = 0; i < values.length; i++) queue.push(i, values[i]);
      while (queue.size > 1) checksum = checksum * 3 + queue.pop() | 0;
      return [checksum, queue.peekPriority()];
    };
  },

  Heap(kind) {
    const values = valuesOf(kind, 200_000);
    return () => {
      const heap = new kit.Heap();
      for (let i = 0; i < values.length; i++) heap.push(values[i]);
      while (heap.size > 1) heap.pop();
      return heap.peek();
    };
  },

  Deque(kind) {
    const values = valuesOf(kind, 2_000_000);
    return () => {
      const window = new kit.Deque();
      for (let i = 0; i < values.length; i++) {
        while (window.size > 0 && window.back() < values[i]) window.popBack();
        window.pushBack(values[i]);
      }
      return window.front();
    };
  },

  SortedMultiset(kind) {
    const values = valuesOf(kind, 200_000);
    return () => {
      const bag = new kit.SortedMultiset();
      let checksum = 0;
      for (let i = 0; i < values.length; i++) {
        bag.add(values[i]), checksum ^= bag.rank(values[i >> 1]);
      }
      while (bag.size > 1) bag.popMin();
      return [checksum, bag.max()];
    };
  },

  HashMap(kind) {
    const values = valuesOf(kind, 500_000);
    return () => {
      const map = new kit.HashMap();
      let found = 0;
      for (let i = 0; i < values.length; i++) map.set(values[i], values[i >> 1]);
      for (let i = 0; i < values.length; i++) found += +(map.get(values[i])! < values[i]);
      return found;
    };
  },

  WeightedUnionFind({ random, of, column }) {
    const n = 500_000,
      ends = random.ints(2 * n, 0, n),
      differences = column(random.ints(n, 0, 1e9));
    return () => {
      const unknowns = new kit.WeightedUnionFind(n, { zero: of(0) });
      let kept = 0;
      for (let i = 0; i < n; i++) kept += +unknowns.merge(ends[i], ends[n + i], differences[i]);
      return kept;
    };
  },

  IntervalSet(kind) {
    const starts = valuesOf(kind, 100_000), length = kind.of(1e10);
    return () => {
      const set = new kit.IntervalSet();
      for (let i = 0; i < starts.length; i++) set.add(starts[i], starts[i] + length);
      return set.size;
    };
  },

  XorBasis(kind) {
    const values = valuesOf(kind, 300_000);
    return () => {
      const basis = new kit.XorBasis();
      for (let i = 0; i < values.length; i++) basis.add(values[i]);
      return basis.maxXor();
    };
  },

  BitTrie(kind) {
    const values = valuesOf(kind, 100_000);
    return () => {
      const trie = new kit.BitTrie();
      let best = kind.of(0);
      for (let i = 0; i < values.length; i++) {
        trie.add(values[i]);
        const xor = trie.maxXor(values[i]);
        if (xor > best) best = xor;
      }
      return best;
    };
  },
};
