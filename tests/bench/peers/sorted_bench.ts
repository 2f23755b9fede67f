import * as typed from "data-structure-typed";
import sdsl from "js-sdsl";
import std from "tstl";
import * as kit from "../sorted_bench.ts";

const { byEnd, byStart, descending } = kit;
const ascending = (a: number, b: number) => a - b, less = (a: number, b: number) => a < b;

/** A sorted list cut into short arrays, as contestants paste it. `seek` sets `bucket` and `place`. */
class Buckets<T> {
  buckets: T[][] = [[]];
  bucket = 0;
  place = 0;

  constructor(readonly compare: (a: T, b: T) => number) {}

  /** The first item that compares with `x` as `least` or more: 0 for a ceiling, 1 for a higher one. */
  seek(x: T, least = 0): T | undefined {
    const { buckets, compare } = this;
    let low = 0, high = buckets.length - 1;
    while (low < high) {
      const middle = low + high >> 1, items = buckets[middle];
      if (compare(items[items.length - 1], x) < least) low = middle + 1;
      else high = middle;
    }
    const items = buckets[this.bucket = low];
    for (low = 0, high = items.length; low < high;) {
      const middle = low + high >> 1;
      if (compare(items[middle], x) < least) low = middle + 1;
      else high = middle;
    }
    return items[this.place = low];
  }

  has(x: T) {
    const found = this.seek(x);
    return found !== undefined && this.compare(found, x) === 0;
  }

  add(x: T, repeats = false) {
    if (this.has(x) && !repeats) return;
    const items = this.buckets[this.bucket];
    items.splice(this.place, 0, x);
    if (items.length > 512) this.buckets.splice(this.bucket + 1, 0, items.splice(256));
  }

  delete(x: T) {
    if (this.has(x)) this.take(this.bucket, this.place);
  }

  take(bucket: number, place: number) {
    const items = this.buckets[bucket], [x] = items.splice(place, 1);
    if (items.length === 0 && this.buckets.length > 1) this.buckets.splice(bucket, 1);
    return x;
  }

  rank(x: T) {
    this.seek(x);
    let rank = this.place;
    for (let i = 0; i < this.bucket; i++) rank += this.buckets[i].length;
    return rank;
  }

  kth(k: number) {
    let i = 0;
    while (k >= this.buckets[i].length) k -= this.buckets[i++].length;
    return this.buckets[i][k];
  }
}

const buckets = "sorted buckets";

kit.set.beside(buckets, ({ values, steps }) => {
  const set = new Buckets(ascending);
  let total = 0;
  for (const x of values) set.add(x);
  for (const { kind, x } of steps) {
    if (kind === 0) set.delete(x);
    else total ^= set.seek(x) ?? -1;
  }
  return total;
});

kit.ranks.beside(buckets, ({ values }) => {
  const set = new Buckets(ascending);
  let total = 0;
  for (const x of values) set.add(x), total ^= set.kth(set.rank(x) >> 1);
  return total;
});

kit.multiset.beside(buckets, ({ steps }) => {
  const bag = new Buckets(ascending);
  let total = 0;
  for (const { x } of steps) bag.add(x, true);
  for (const { kind } of steps) {
    total = total * 3 + (kind === 0 ? bag.take(0, 0) : bag.take(bag.buckets.length - 1, -1)) | 0;
  }
  return total;
});

kit.map.beside(`${buckets} and a Map`, ({ steps }) => {
  const keys = new Buckets(ascending), map = new Map<number, number>();
  let total = 0;
  for (const { l, x } of steps) keys.add(x), map.set(x, l), total ^= map.get(l) ?? -1;
  return total;
});

kit.sets.beside(buckets, ({ steps }) => {
  const high = new Buckets(descending), starts = new Buckets(byStart), ends = new Buckets(byEnd);
  let total = 0;
  for (const step of steps) high.add(step.x), starts.add(step), ends.add(step);
  for (const step of steps) {
    total ^= (high.seek(step.x, 1) ?? 0) ^ (starts.seek(step, 1)?.x ?? 0);
    ends.delete(step);
  }
  return total + ends.buckets.flat().length;
});

kit.set.beside("js-sdsl", ({ values, steps }) => {
  const set = new sdsl.OrderedSet([], ascending), end = set.end();
  let total = 0;
  for (const x of values) set.insert(x);
  for (const { kind, x } of steps) {
    if (kind === 0) set.eraseElementByKey(x);
    else {
      const found = set.lowerBound(x);
      total ^= found.equals(end) ? -1 : found.pointer;
    }
  }
  return total;
}).beside("data-structure-typed", ({ values, steps }) => {
  const set = new typed.TreeSet<number>([], { comparator: ascending });
  let total = 0;
  for (const x of values) set.add(x);
  for (const { kind, x } of steps) {
    if (kind === 0) set.delete(x);
    else total ^= set.ceiling(x) ?? -1;
  }
  return total;
}).beside("tstl", ({ values, steps }) => {
  const set = new std.TreeSet(less);
  let total = 0;
  for (const x of values) set.insert(x);
  for (const { kind, x } of steps) {
    if (kind === 0) set.erase(x);
    else {
      const found = set.lower_bound(x);
      total ^= found.equals(set.end()) ? -1 : found.value;
    }
  }
  return total;
});

// js-sdsl finds the k-th item by walking to it, and tstl has no ranks.
kit.ranks.beside("data-structure-typed", ({ values }) => {
  const set = new typed.TreeSet<number>([], { comparator: ascending, enableOrderStatistic: true });
  let total = 0;
  for (const x of values) set.add(x), total ^= set.getByRank(set.getRank(x) >> 1)!;
  return total;
});

// js-sdsl has no multiset, so it gets a set of each value with its position added as a fraction.
kit.multiset.beside("js-sdsl", ({ n, steps }) => {
  const bag = new sdsl.OrderedSet([], ascending);
  let total = 0;
  steps.forEach(({ x }, i) => bag.insert(x + i / n));
  for (const { kind } of steps) {
    const x = kind === 0 ? bag.front()! : bag.back()!;
    bag.eraseElementByKey(x);
    total = total * 3 + Math.floor(x) | 0;
  }
  return total;
}).beside("data-structure-typed", ({ steps }) => {
  const bag = new typed.TreeMultiSet<number>([], { comparator: ascending });
  let total = 0;
  for (const { x } of steps) bag.add(x);
  for (const { kind } of steps) {
    const x = kind === 0 ? bag.first()! : bag.last()!;
    bag.delete(x);
    total = total * 3 + x | 0;
  }
  return total;
}).beside("tstl", ({ steps }) => {
  const bag = new std.TreeMultiSet(less);
  let total = 0;
  for (const { x } of steps) bag.insert(x);
  for (const { kind } of steps) {
    const found = kind === 0 ? bag.begin() : bag.end().prev();
    total = total * 3 + found.value | 0;
    bag.erase(found);
  }
  return total;
});

kit.map.beside("js-sdsl", ({ steps }) => {
  const map = new sdsl.OrderedMap<number, number>([], ascending);
  let total = 0;
  for (const { l, x } of steps) map.setElement(x, l), total ^= map.getElementByKey(l) ?? -1;
  return total;
}).beside("data-structure-typed", ({ steps }) => {
  const map = new typed.TreeMap<number, number>([], { comparator: ascending });
  let total = 0;
  for (const { l, x } of steps) map.set(x, l), total ^= map.get(l) ?? -1;
  return total;
}).beside("tstl", ({ steps }) => {
  const map = new std.TreeMap<number, number>(less);
  let total = 0;
  for (const { l, x } of steps) {
    map.set(x, l);
    const found = map.find(l);
    total ^= found.equals(map.end()) ? -1 : found.second;
  }
  return total;
});

kit.sets.beside("js-sdsl", ({ steps }) => {
  const high = new sdsl.OrderedSet([], descending);
  const starts = new sdsl.OrderedSet([], byStart), ends = new sdsl.OrderedSet([], byEnd);
  let total = 0;
  for (const step of steps) high.insert(step.x), starts.insert(step), ends.insert(step);
  for (const step of steps) {
    const a = high.upperBound(step.x), b = starts.upperBound(step);
    total ^= (a.equals(high.end()) ? 0 : a.pointer) ^ (b.equals(starts.end()) ? 0 : b.pointer.x);
    ends.eraseElementByKey(step);
  }
  return total + ends.size();
}).beside("data-structure-typed", ({ steps }) => {
  const high = new typed.TreeSet<number>([], { comparator: descending });
  const starts = new typed.TreeSet<kit.Step>([], { comparator: byStart });
  const ends = new typed.TreeSet<kit.Step>([], { comparator: byEnd });
  let total = 0;
  for (const step of steps) high.add(step.x), starts.add(step), ends.add(step);
  for (const step of steps) {
    total ^= (high.higher(step.x) ?? 0) ^ (starts.higher(step)?.x ?? 0);
    ends.delete(step);
  }
  return total + ends.size;
}).beside("tstl", ({ steps }) => {
  const high = new std.TreeSet<number>((a, b) => a > b);
  const starts = new std.TreeSet<kit.Step>((a, b) => byStart(a, b) < 0);
  const ends = new std.TreeSet<kit.Step>((a, b) => byEnd(a, b) < 0);
  let total = 0;
  for (const step of steps) high.insert(step.x), starts.insert(step), ends.insert(step);
  for (const step of steps) {
    const a = high.upper_bound(step.x), b = starts.upper_bound(step);
    total ^= (a.equals(high.end()) ? 0 : a.value) ^ (b.equals(starts.end()) ? 0 : b.value.x);
    ends.erase(step);
  }
  return total + ends.size();
});
