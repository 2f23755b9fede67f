import {
  type AffineTree,
  FenwickTree,
  LazySegmentTree,
  SegmentTree,
  SparseTable,
} from "../../../algorithms/ranges/mod.ts";
import type { Workloads } from "./wide.ts";

const N = 200_000;

/** Builds a structure of N elements, then does `steps` random updates and queries in turn. */
function mixed<Structure>(
  steps: number,
  build: (values: Float64Array) => Structure,
  update: (structure: Structure, l: number, r: number, x: number) => unknown,
  query: (structure: Structure, l: number, r: number) => number,
): Workloads[string] {
  return ({ random, column }) => {
    const values = column(random.ints(N, 0, 1e9)), xs = column(random.ints(steps, 0, 1e5));
    const ends = Int32Array.from(random.ints(2 * steps, 0, N));
    return () => {
      const structure = build(values), answers = xs.slice();
      for (let i = 0; i < steps; i++) {
        const a = ends[2 * i], b = ends[2 * i + 1], l = Math.min(a, b), r = Math.max(a, b) + 1;
        if (i & 1) answers[i] = query(structure, l, r);
        else update(structure, l, r, xs[i]);
      }
      return answers.slice(-50).join();
    };
  };
}

const prod = (tree: { prod(l: number, r: number): number }, l: number, r: number) =>
  tree.prod(l, r);
const set = (tree: SegmentTree, i: number, _: number, x: number) => tree.set(i, x);
const add = (tree: AffineTree, l: number, r: number, x: number) => tree.add(l, r, x);
const addOrAssign = (tree: AffineTree, l: number, r: number, x: number) =>
  l & 1 ? tree.add(l, r, x) : tree.assign(l, r, x);

export const workloads: Workloads = {
  FenwickTree: mixed(
    1e6,
    (values) => new FenwickTree(values),
    (tree, i, _, x) => tree.add(i, x),
    (tree, l, r) => tree.sum(l, r),
  ),
  "SegmentTree.sum": mixed(6e5, (values) => SegmentTree.sum(values), set, prod),
  "SegmentTree.max": mixed(6e5, (values) => SegmentTree.max(values), set, prod),
  SparseTable: mixed(6e5, (values) => SparseTable.min(values), prod, prod),
  "LazySegmentTree.sum, add": mixed(2e5, (values) => LazySegmentTree.sum(values), add, prod),
  "LazySegmentTree.sum, both": mixed(
    2e5,
    (values) => LazySegmentTree.sum(values),
    addOrAssign,
    prod,
  ),
  "LazySegmentTree.min, add": mixed(2e5, (values) => LazySegmentTree.min(values), add, prod),
  "LazySegmentTree.max, both": mixed(
    2e5,
    (values) => LazySegmentTree.max(values),
    addOrAssign,
    prod,
  ),
};
