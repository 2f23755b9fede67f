import assert from "node:assert/strict";
import { FenwickTree, LazySegmentTree, SegmentTree, SparseTable } from "../../../mod.ts";

const add = (a, b) => a + b, apply = (delta, sum, length) => sum + delta * length;
const adding = { identity: 0, combine: add, noAction: 0, apply, compose: add };
const total = (tree) => tree.prod?.(0, tree.size) ?? tree.sum(0, tree.size);

// Each way to build, and the total that it gives for 3, 1 and 2.
const builders = [
  [(values) => new FenwickTree(values), 6],
  [(values) => new FenwickTree(values, 5), 1],
  ...[SegmentTree, LazySegmentTree].flatMap((Tree) => [
    [Tree.sum, 6],
    [(values) => Tree.sum(values, 5), 1],
  ]),
  ...[SegmentTree, LazySegmentTree, SparseTable].flatMap((Tree) => [
    [Tree.min, 1],
    [Tree.max, 3],
    [(values) => Tree.of(values, adding), 6],
  ]),
];

Deno.test("every structure takes any iterable, through map too, and keeps its own copy", () => {
  for (const [build, expected] of builders) {
    const array = [3, 1, 2], typed = Float64Array.from(array);
    const trees = [array, typed, new Set(array), array.values()].map(build);
    array.fill(9), typed.fill(9);
    assert.deepEqual(trees.map(total), [expected, expected, expected, expected]);
  }
});

Deno.test("every structure refuses what is missing", () => {
  for (const [build] of builders) {
    for (const values of [undefined, {}, [1, undefined], [1, NaN], new Array(2), [1, "2"]]) {
      assert.throws(() => build(values), /Cannot/);
    }
    const tree = build([3, 1, 2]), query = (tree.prod ?? tree.sum).bind(tree);
    assert.throws(() => query(0), /range/);
    assert.throws(() => query(undefined, 1), /range/);
    if (!tree.set) continue;
    assert.throws(() => tree.set(0), /undefined/);
    assert.throws(() => tree.set(undefined, 1), /index undefined/);
    assert.throws(() => tree.get(), /index undefined/);
  }
});

Deno.test("minimums and maximums take any number or bigint, and no value to fill with", () => {
  for (const Tree of [SegmentTree, LazySegmentTree, SparseTable]) {
    assert.equal(total(Tree.min([1e18, 2])), 2);
    assert.equal(total(Tree.max([1e18, 2])), 1e18);
    assert.equal(total(Tree.max([0, -1])), 0);
    assert.equal(total(Tree.min([Infinity, 3n, 2])), 2n);
    assert.equal(total(Tree.max([Infinity, 3n, 2])), Infinity);
    assert.throws(() => Tree.min([1e18, 3n]), /may have been rounded/);
    assert.throws(() => Tree.min([1, 2], 0), /Cannot/);
  }
});
