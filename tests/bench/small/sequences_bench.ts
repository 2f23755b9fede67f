import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const five = (random: kit.Random) => random.ints(5, 0, 100);
const ascending = (a: number, b: number) => a - b;
const places = (xs: number[]) => xs.map((_, i) => i);
const rising = (random: kit.Random) => five(random).sort(ascending);
const zeros = (height: number, width: number) =>
  Array.from({ length: height }, () => new Array(width).fill(0));
const count = (items: Iterable<unknown>) => [...items].length;

small(
  "sort",
  five,
  (xs, hold) => hold(kit.sort([...xs]))[1],
  (xs, hold) => hold([...xs].sort(ascending))[1],
);
small(
  "sort, pairs",
  (random) => five(random).map((x, i) => [x, i]),
  (pairs, hold) => hold(kit.sort([...pairs]))[1][1],
  (pairs, hold) => hold([...pairs].sort((a, b) => a[0] - b[0] || a[1] - b[1]))[1][1],
);
small(
  "argsort",
  five,
  (xs, hold) => hold(kit.argsort(xs))[1],
  (xs, hold) => hold(places(xs).sort((i, j) => xs[i] - xs[j]))[1],
);
small("compress", five, (xs, hold) => hold(kit.compress(xs)).ranks[1], (xs, hold) => {
  const distinct = [...new Set(xs)].sort(ascending);
  return hold({ distinct, ranks: xs.map((x) => distinct.indexOf(x)) }).ranks[1];
});
small(
  "bounds",
  rising,
  (xs) => kit.lowerBound(xs, 50) + kit.upperBound(xs, 50),
  (xs) => xs.filter((x) => x < 50).length + xs.filter((x) => x <= 50).length,
);
small(
  "sum, min and max",
  five,
  (xs) => kit.sum(xs) + kit.min(xs) + kit.max(xs),
  (xs) => xs.reduce((a, b) => a + b) + Math.min(...xs) + Math.max(...xs),
);
small(
  "searches",
  rising,
  (xs) => kit.binarySearch(0, 5, (i) => xs[i] >= xs[0]) + kit.ternarySearch(0, 5, (i) => xs[i]),
  (xs) => xs.findIndex((x) => x >= xs[0]) + xs.indexOf(Math.min(...xs)),
);
small("PrefixSums", five, (xs, hold) => hold(new kit.PrefixSums(xs)).sum(1, 4), (xs, hold) => {
  const prefixes = hold([0, ...xs]);
  for (let i = 0; i < 5; i++) prefixes[i + 1] += prefixes[i];
  return prefixes[4] - prefixes[1];
});
small(
  "PrefixSums2D",
  five,
  (xs, hold) => hold(new kit.PrefixSums2D(2, 3, (y, x) => xs[y + x])).sum(0, 0, 2, 3),
  (xs, hold) => {
    const p = hold(zeros(3, 4));
    for (let y = 0; y < 2; y++) {
      for (let x = 0; x < 3; x++) p[y + 1][x + 1] = p[y][x + 1] + p[y + 1][x] - p[y][x] + xs[y + x];
    }
    return p[2][3];
  },
);
small("Differences", five, (xs, hold) => {
  const line = hold(new kit.Differences(5));
  xs.forEach((x, i) => line.add(i, 5, x));
  return line.toArray()[3];
}, (xs, hold) => {
  const line = hold(new Array(6).fill(0));
  xs.forEach((x, i) => (line[i] += x, line[5] -= x));
  for (let i = 0; i < 5; i++) line[i + 1] += line[i];
  return line[3];
});
small("Differences2D", five, (xs, hold) => {
  const plane = hold(new kit.Differences2D(2, 3));
  for (const x of xs) plane.add(x % 2, x % 3, 2, 3, 1);
  return plane.toArray()[1][1];
}, (xs, hold) => {
  const plane = hold(zeros(3, 4));
  for (const x of xs) plane[x % 2][x % 3]++;
  return plane[0][0] + plane[0][1] + plane[1][0] + plane[1][1];
});
small(
  "increasing subsequence",
  five,
  (xs) => kit.longestIncreasingSubsequence(xs).length,
  (xs) => {
    const tails = xs.map(() => Infinity);
    for (const x of xs) tails[tails.findIndex((tail) => tail >= x)] = x;
    return tails.filter(Number.isFinite).length;
  },
);
small(
  "inversions",
  five,
  (xs) => kit.inversions(xs),
  (xs) => xs.reduce((total, x, i) => total + xs.slice(i).filter((y) => y < x).length, 0),
);
small(
  "slidingMin",
  five,
  (xs, hold) => hold(kit.slidingMin(xs, 2))[1],
  (xs, hold) => hold(xs.slice(1).map((x, i) => Math.min(x, xs[i])))[1],
);
small(
  "nearestLeft",
  five,
  (xs, hold) => hold(kit.nearestLeft(xs, "<"))[3],
  (xs, hold) => hold(xs.map((x, i) => xs.findLastIndex((y, j) => j < i && y < x)))[3],
);
small(
  "table and range",
  five,
  (xs, hold) => hold(kit.table([3, 2], xs[0]))[1][1] + hold(kit.range(5))[3],
  (xs, hold) => hold(zeros(3, 2))[1][1] + xs[0] + hold(places(xs))[3],
);
small(
  "arrangements",
  (random) => random.ints(3, 0, 3),
  (xs) =>
    count(kit.permutations(xs)) + count(kit.combinations(xs, 2)) + count(kit.subsets(xs)) +
    kit.submasks(7).length,
  (xs) => {
    const orders = (left: number[]): number[][] =>
      left.length
        ? left.flatMap((x, i) => orders(left.toSpliced(i, 1)).map((o) => [x, ...o]))
        : [[]];
    const masks = [...Array(8).keys()], sets = masks.map((m) => xs.filter((_, i) => m >> i & 1));
    return orders(xs).length + sets.filter((set) => set.length === 2).length + 2 * sets.length;
  },
);
small(
  "runLengths",
  five,
  (xs) => kit.runLengths(xs).length,
  (xs) => xs.filter((x, i) => x !== xs[i + 1]).length,
);
small("recursive", five, (xs) => {
  const total = kit.recursive(function* (i: number): kit.Recursion<number> {
    return i < 5 ? xs[i] + (yield total(i + 1)) : 0;
  });
  return total(0);
}, (xs) => {
  const total = (i: number): number => i < 5 ? xs[i] + total(i + 1) : 0;
  return total(0);
});
small("count", five, (xs) => kit.count(xs, 7), (xs) => xs.filter((x) => x === 7).length);
small("chmin and chmax", five, (xs) => {
  const row = [100, 0];
  for (const x of xs) kit.chmin(row, 0, x), kit.chmax(row, 1, x);
  return row[1] - row[0];
}, (xs) => Math.max(...xs) - Math.min(...xs));
