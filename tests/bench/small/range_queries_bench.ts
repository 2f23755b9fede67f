// The advanced range structures. On five items, the plain way is a loop.

import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const five = (random: kit.Random) => random.ints(5, 0, 100);
const total = (xs: number[]) => xs.reduce((a, b) => a + b, 0);
const sums = { identity: 0, combine: (a: number, b: number) => a + b };
const ranges = [[0, 3], [1, 5]];
type Assignable = Pick<kit.AssignSegmentTree<number>, "assign" | "prod">;

for (
  const [name, build] of [
    ["SparseSegmentTree", kit.SparseSegmentTree.sum],
    ["Treap", kit.Treap.sum],
    ["AssignSegmentTree", (xs) => kit.AssignSegmentTree.of(xs, sums)],
  ] as [string, (xs: number[]) => Assignable][]
) {
  small(name, five, (xs, hold) => {
    const tree = hold(build(xs));
    tree.assign(1, 3, 7);
    return tree.prod(0, 4);
  }, (xs, hold) => total(hold([...xs]).fill(7, 1, 3).slice(0, 4)));
}

small("SegmentTreeBeats", five, (xs, hold) => {
  const tree = hold(new kit.SegmentTreeBeats(xs));
  tree.chmin(0, 5, 50);
  return tree.sum(0, 4);
}, (xs, hold) => total(hold(xs.map((x) => Math.min(x, 50))).slice(0, 4)));

small("FoldingDeque", five, (xs, hold) => {
  const window = hold(new kit.FoldingDeque(sums));
  for (const x of xs) window.pushBack(x);
  window.popFront();
  return window.allProd();
}, (xs, hold) => total(hold(xs.slice(1))));

small(
  "WaveletMatrix",
  five,
  (xs, hold) => hold(new kit.WaveletMatrix(xs)).kth(1, 5, 2),
  (xs, hold) => hold(xs.slice(1, 5)).sort((a, b) => a - b)[2],
);

small("mo", five, (xs) => {
  let sum = 0;
  const window = {
    add: (i: number) => sum += xs[i],
    remove: (i: number) => sum -= xs[i],
    answer: () => sum,
  };
  return total(kit.mo(ranges, window));
}, (xs) => total(ranges.map(([l, r]) => total(xs.slice(l, r)))));

const overRanges = (xs: number[], measure: (part: number[]) => number) =>
  total(ranges.map(([l, r]) => measure(xs.slice(l, r))));

small(
  "rangeModes",
  five,
  (xs) => total(kit.rangeModes(xs, ranges).map(([, count]) => count)),
  (xs) => overRanges(xs, (ys) => Math.max(...ys.map((x) => ys.filter((y) => y === x).length))),
);

small(
  "rangeInversions",
  five,
  (xs) => total(kit.rangeInversions(xs, ranges)),
  (xs) => overRanges(xs, (ys) => total(ys.map((x, i) => ys.slice(i).filter((y) => y < x).length))),
);

for (
  const [name, build] of [
    ["LiChaoTree", () => new kit.LiChaoTree(0, 100)],
    ["ConvexHullTrick", () => new kit.ConvexHullTrick()],
  ] as const
) {
  small(name, five, (xs, hold) => {
    const lines = hold(build());
    xs.forEach((x, i) => lines.add(-i, x));
    return lines.at(9);
  }, (xs, hold) => Math.min(...hold(xs.map((x, i) => [-i, x])).map(([a, b]) => a * 9 + b)));
}

small("RectangleSums", five, (xs, hold) => {
  const grid = hold(new kit.RectangleSums());
  xs.forEach((x, i) => grid.add(i, x, x));
  grid.askSum(1, 0, 5, 50);
  return grid.answers()[0];
}, (xs, hold) => {
  const points = hold(xs.map((x, i) => [i, x, x]));
  return total(points.map(([x, y, weight]) => x >= 1 && y < 50 ? weight : 0));
});

const boxes = (random: kit.Random) =>
  random.array(5, () => [...random.ints(2, 0, 3), ...random.ints(2, 3, 6)]);

small("areaOfUnion", boxes, (all) => Number(kit.areaOfUnion(all)), (all) => {
  const covered = new Set();
  for (const [x1, y1, x2, y2] of all) {
    for (let x = x1; x < x2; x++) for (let y = y1; y < y2; y++) covered.add(6 * x + y);
  }
  return covered.size;
});
