import std from "tstl";
import * as kit from "../sequences_bench.ts";

const vector = (values: number[]) => std.Vector.wrap(values);
const less = (a: number, b: number) => a < b;

kit.sort.beside("Int32Array sort", (values) => new Int32Array(values).sort()[777]);

kit.sortReals.beside("Float64Array sort", (values) => new Float64Array(values).sort()[777]);

for (const group of [kit.sort, kit.sortReals]) {
  group.beside("tstl", (values) => {
    const list = vector([...values]);
    std.sort(list.begin(), list.end(), less);
    return list.at(777);
  });
}

kit.argsort.beside("Float64Array sort of packed pairs", (values) => {
  const n = values.length, packed = new Float64Array(n), order = new Int32Array(n);
  for (let i = 0; i < n; i++) packed[i] = values[i] * 2 ** 20 + i;
  packed.sort();
  for (let i = 0; i < n; i++) order[i] = packed[i] & 0xfffff;
  return order[777];
}).beside("tstl", (values) => {
  const order = vector([...values.keys()]);
  std.stable_sort(order.begin(), order.end(), (i, j) => values[i] < values[j]);
  return order.at(777);
});

kit.lowerBound.beside("loop", ({ sorted, probes }) => {
  let total = 0;
  for (const x of probes) {
    let low = 0, high = sorted.length;
    while (low < high) {
      const middle = low + high >> 1;
      if (sorted[middle] < x) low = middle + 1;
      else high = middle;
    }
    total += low;
  }
  return total;
}).beside("tstl", ({ sorted, probes }) => {
  const list = vector(sorted), first = list.begin(), last = list.end();
  return probes.reduce((total, x) => total + std.lower_bound(first, last, x, less).index(), 0);
});

function nextPermutation(a: number[]) {
  let i = a.length - 2, j = a.length - 1;
  while (i >= 0 && a[i] >= a[i + 1]) i--;
  if (i < 0) return false;
  while (a[j] <= a[i]) j--;
  let held = a[i];
  a[i] = a[j], a[j] = held;
  for (i++, j = a.length - 1; i < j; i++, j--) held = a[i], a[i] = a[j], a[j] = held;
  return true;
}

kit.nextPermutation.beside("loop", (n) => {
  const order = [...Array(n).keys()];
  let total = 0;
  do total += order[n - 1]; while (nextPermutation(order));
  return total;
}).beside("tstl", (n) => {
  const order = [...Array(n).keys()], first = vector(order).begin(), last = first.advance(n);
  let total = 0;
  do total += order[n - 1]; while (std.next_permutation(first, last, less));
  return total;
});

// The kit's three calls are three passes, and so are these.
kit.totals.beside("three loops", (values) => {
  let sum = 0, least = values[0], most = values[0];
  for (let i = 0; i < values.length; i++) sum += values[i];
  for (let i = 0; i < values.length; i++) if (values[i] < least) least = values[i];
  for (let i = 0; i < values.length; i++) if (values[i] > most) most = values[i];
  return sum + least + most;
}).beside("tstl", (values) => {
  const list = vector(values), first = list.begin(), last = list.end();
  return std.accumulate(first, last, 0, (a, b) => a + b) +
    std.min_element(first, last, less).value + std.max_element(first, last, less).value;
});
