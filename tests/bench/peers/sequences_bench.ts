import std from "tstl";
import * as kit from "../sequences_bench.ts";

const vector = (values: number[]) => std.Vector.wrap(values);
const less = (a: number, b: number) => a < b;

for (const group of [kit.sort, kit.sortReals]) {
  group.beside("tstl", (values) => {
    const list = vector([...values]);
    std.sort(list.begin(), list.end(), less);
    return list.at(777);
  });
}

kit.argsort.beside("tstl", (values) => {
  const order = vector([...values.keys()]);
  std.stable_sort(order.begin(), order.end(), (i, j) => values[i] < values[j]);
  return order.at(777);
});

kit.lowerBound.beside("tstl", ({ sorted, probes }) => {
  const list = vector(sorted), first = list.begin(), last = list.end();
  return probes.reduce((total, x) => total + std.lower_bound(first, last, x, less).index(), 0);
});

kit.nextPermutation.beside("tstl", (n) => {
  const order = [...Array(n).keys()], first = vector(order).begin(), last = first.advance(n);
  let total = 0;
  do total += order[n - 1]; while (std.next_permutation(first, last, less));
  return total;
});

kit.totals.beside("tstl", (values) => {
  const list = vector(values), first = list.begin(), last = list.end();
  return std.accumulate(first, last, 0, (a, b) => a + b) +
    std.min_element(first, last, less).value + std.max_element(first, last, less).value;
});
