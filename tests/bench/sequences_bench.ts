import * as kit from "../../mod.ts";
import { operations } from "./operations.ts";
import { workload } from "./workload.ts";

const integers = () => new kit.Random(1).ints(200_000, 0, 1e9);
const letters = () => [..."abcdefghi"];

export const sort = workload("sort", integers, (values) => kit.sort([...values])[777]);

export const sortReals = workload(
  "sort, reals",
  () => integers().map((x) => x / 7),
  (values) => kit.sort([...values])[777],
);

export const argsort = workload("argsort", integers, (values) => kit.argsort(values)[777]);

export const lowerBound = workload(
  "lowerBound",
  () => ({ sorted: kit.sort(integers()), probes: integers() }),
  ({ sorted, probes }) => probes.reduce((total, x) => total + kit.lowerBound(sorted, x), 0),
);

export const nextPermutation = workload("nextPermutation", () => 10, (n) => {
  const order = [...Array(n).keys()];
  let total = 0;
  do total += order[n - 1]; while (kit.nextPermutation(order));
  return total;
});

export const totals = workload(
  "sum, min and max",
  () => new kit.Random(1).ints(1e6, 0, 1e9),
  (values) => kit.sum(values) + kit.min(values) + kit.max(values),
);

workload(
  "binarySearch",
  integers,
  (values) => values.reduce((total, v) => total + kit.binarySearch(0, 4e4, (x) => x * x >= v), 0),
);

workload("compress", integers, (values) => kit.compress(values).ranks[777]);
workload("runLengths", integers, (values) => kit.runLengths(values.map((x) => x & 1)).length);
workload("permutations", letters, (items) => [...kit.permutations(items.slice(1))].length);
workload("combinations", letters, (items) => [...kit.combinations([...items, ...items], 9)].length);
workload("subsets", integers, (values) => [...kit.subsets(values.slice(0, 16))].length);
workload("increasing subsequence", integers, (a) => kit.longestIncreasingSubsequence(a).length);

workload("PrefixSums", operations(500_000), ({ values, steps }) => {
  const sums = new kit.PrefixSums(values);
  return steps.reduce((total, { l, r }) => total ^ sums.sum(l, r), 0);
});

workload("PrefixSums2D", operations(1000), ({ n, values, steps }) => {
  const sums = new kit.PrefixSums2D(n, n, (y, x) => values[y] ^ values[x]);
  return steps.reduce((total, { l, r }) => total ^ sums.sum(l, l, r, r), 0);
});
