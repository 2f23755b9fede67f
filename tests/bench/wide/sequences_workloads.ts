import * as kit from "../../../mod.ts";
import type { Kind, Workloads } from "./wide.ts";

const N = 1_000_000;

/** A workload that calls `use` on one column of values below `limit`, `times` times. */
const over =
  (limit: number, times: number, use: (values: Float64Array, kind: Kind) => unknown) =>
  (kind: Kind) => {
    const values = kind.column(kind.random.ints(N, 0, limit));
    return () => {
      let result;
      for (let i = 0; i < times; i++) result = use(values, kind);
      return result;
    };
  };

const reading = (use: (input: kit.Reader, wide: boolean) => unknown) => ({ random, of }: Kind) => {
  const text = new TextEncoder().encode(
    random.array(N, () => `1 2 ${random.int(0, 1e15)}`).join("\n"),
  );
  return () => use(new kit.Reader(text), typeof of(0) === "bigint");
};

export const workloads: Workloads = {
  "sort, to 10^9": over(1e9, 3, (values) => kit.sort(values.slice())[777]),
  "sort, to 10^15": over(1e15, 2, (values) => kit.sort(values.slice())[777]),
  argsort: over(1e15, 2, (values) => kit.argsort(values)[777]),
  compress: over(1e15, 1, (values) => kit.compress(values).ranks[777]),
  lowerBound({ random, column }) {
    const probes = column(random.ints(N, 0, 1e15)), sorted = probes.slice(0, 200_000).sort();
    return () => {
      let total = 0;
      for (let i = 0; i < N; i++) total += kit.lowerBound(sorted, probes[i]);
      return total;
    };
  },
  sum: over(1e9, 30, (values) => kit.sum(values)),
  "min and max": over(1e15, 15, (values) => kit.min(values) + kit.max(values)),
  "max and abs, in a loop": over(1e9, 15, (values) => {
    const best = values.slice();
    for (let i = 1; i < N; i++) best[i] = kit.max(best[i - 1], kit.abs(values[i] - values[i - 1]));
    return best[N - 1];
  }),
  PrefixSums: over(1e9, 8, (values) => {
    const sums = new kit.PrefixSums(values), found = values.slice();
    for (let i = 0; i < N; i++) found[i] = sums.sum(i >> 1, i);
    return found[777];
  }),
  PrefixSums2D: over(
    1e9,
    8,
    (values) =>
      new kit.PrefixSums2D(1000, 1000, (y, x) => values[y * 1000 + x]).sum(1, 2, 900, 800),
  ),
  Differences2D: over(1e9, 3, (values, { of }) => {
    const plane = new kit.Differences2D(300, 300, of(0));
    for (let i = 0; i < N; i++) plane.add(i % 100, i % 99, 100 + i % 97, 300, values[i]);
    return plane.toArray()[77][77];
  }),
  "increasing subsequence": over(
    1e15,
    2,
    (values) => kit.longestIncreasingSubsequence(values).length,
  ),
  binarySearch: over(1e15, 1, (values, { of }) => {
    let found;
    for (let i = 0; i < 100_000; i++) {
      found = kit.binarySearch(of(0), of(1e15), (x) => x >= values[i]);
    }
    return found;
  }),
  "reading a column": reading((input, wide) =>
    (wide ? input.int64s(3 * N) : input.float64s(3 * N))[5]
  ),
  "reading edges": reading((input, wide) =>
    (wide ? input.edges(N, { weighted: "bigint" }) : input.edges(N, { weighted: true })).weight[5]
  ),
};
