import assert from "node:assert/strict";
import {
  AssignSegmentTree,
  LazySegmentTree,
  Random,
  SegmentTree,
  SparseSegmentTree,
  Treap,
} from "../../../mod.ts";
import { checkQueries, randomRange } from "./model.ts";

const M = 10007, total = (xs) => xs.reduce((a, b) => a + b, 0);
const text = { identity: "", combine: (a, b) => a + b };
// A hash that tells every order apart, under the action that adds to each digit.
const hash = {
  identity: { value: 0, ones: 0, power: 1 },
  combine({ value, ones, power }, to, l, r) {
    value[to] = (value[l] * power[r] + value[r]) % M;
    ones[to] = (ones[l] * power[r] + ones[r]) % M;
    power[to] = power[l] * power[r] % M;
  },
  noAction: { add: 0 },
  apply: ({ value, ones, add }, i, f) => value[i] = (value[i] + add[f] * ones[i]) % M,
  compose: ({ add }, i, f) => add[i] += add[f],
};
const hashOf = (xs) => ({
  value: xs.reduce((h, x) => (10 * h + x) % M, 0),
  ones: xs.reduce((h) => (10 * h + 1) % M, 0),
  power: xs.reduce((h) => 10 * h % M, 1),
});
const overwriting = {
  ...text,
  noAction: "",
  apply: (letter, product, length) => letter ? letter.repeat(length) : product,
  compose: (later, earlier) => later || earlier,
};

function affine(random) {
  const mul = random.int(-1, 2), add = random.int(-5, 6);
  return [{ mul, add }, (x) => mul * x + add + 0];
}

// How to build a tree from digits, the product of digits, and a random action beside its effect.
const kinds = [
  { make: (Tree, xs) => Tree.sum(xs), fold: total, act: affine },
  { make: (Tree, xs) => Tree.sum(xs, 7), fold: (xs) => (total(xs) % 7 + 7) % 7, act: affine },
  {
    make: (Tree, xs) => Tree.sum(BigInt64Array.from(xs, BigInt)),
    fold: (xs) => BigInt(total(xs)),
    act: affine,
  },
  {
    make: (Tree, xs) => Tree.min(xs),
    fold: (xs) => Math.min(...xs),
    act: affine,
    passes: (least) => least > 0,
  },
  { make: (Tree, xs) => Tree.max(xs), fold: (xs) => Math.max(...xs), act: affine },
  { make: (Tree, xs) => Tree.of(xs.map(String), text), fold: (xs) => xs.join(""), item: String },
  {
    make: (Tree, xs) => Tree.of(xs.map(String), overwriting),
    fold: (xs) => xs.join(""),
    item: String,
    act: (random) => [random.int(0, 10)].flatMap((digit) => [String(digit), () => digit]),
    passes: (digits) => !digits.includes("12") && digits.length < 6,
  },
  {
    make: (Tree, xs) => Tree.ofFields(xs.map((x) => hashOf([x])), hash),
    fold: hashOf,
    item: (x) => hashOf([x]),
    act: (random) => [random.int(0, 10)].flatMap((add) => [{ add }, (x) => x + add]),
  },
];

function applyBoth(random, tree, xs, act) {
  const [l, r] = randomRange(random, xs.length), [action, effect] = act(random);
  tree.apply(l, r, action);
  for (let i = l; i < r; i++) xs[i] = effect(xs[i]);
}

Deno.test("every clone of a sparse tree follows its own array", () => {
  const random = new Random(1);
  for (const { make, fold, act, passes, item = Number } of kinds) {
    for (const n of [0, 1, 2, 7, 16, 19]) {
      const first = random.ints(n, 0, 10), versions = [[make(SparseSegmentTree, first), first]];
      for (let step = 0; step < 80; step++) {
        const [tree, xs] = random.pick(versions), [other, ys] = random.pick(versions);
        const [l, r] = randomRange(random, n), choice = random.int(0, 6);
        if (choice === 0) versions.push([tree.clone(), [...xs]]);
        else if (choice === 1 && l < n) tree.set(l, item(xs[l] = random.int(0, 10)));
        else if (choice === 2) tree.copyFrom(other, l, r), xs.splice(l, r - l, ...ys.slice(l, r));
        else if (act) applyBoth(random, tree, xs, act);
        checkQueries(random, other, ys, fold, passes);
      }
    }
  }
});

Deno.test("every clone of a mostly blank sparse tree follows its own array", () => {
  const random = new Random(5);
  for (let round = 0; round < 60; round++) {
    const n = random.int(17, 90), sums = round % 2 === 0;
    const blank = SparseSegmentTree[sums ? "sum" : "min"](n), fold = sums ? total : kinds[3].fold;
    const versions = [[blank, new Array(n).fill(fold([]))]];
    const act = sums ? affine : () => [{ mul: 1, add: -1 }, (x) => x - 1];
    for (let step = 0; step < 20; step++) {
      const [tree, xs] = random.pick(versions), [other, ys] = random.pick(versions);
      const [l, r] = randomRange(random, n), choice = random.int(0, 9);
      const i = random.pick([n >> 1, random.int(0, n)]);
      if (choice === 0) versions.push([tree.clone(), [...xs]]);
      else if (choice === 1) tree.copyFrom(other, l, r), xs.splice(l, r - l, ...ys.slice(l, r));
      else if (choice === 2) applyBoth(random, tree, xs, act);
      else tree.set(i, xs[i] = random.int(0, 10));
      checkQueries(random, other, ys, fold, sums ? undefined : (least) => least > 3);
    }
    for (const [tree, xs] of versions) assert.deepEqual(xs.map((_, i) => tree.get(i)), xs);
  }
});

Deno.test("a short sparse tree follows an array before it has nodes", () => {
  const random = new Random(4);
  for (const { make, fold, act, item = Number } of kinds) {
    const xs = random.ints(6, 0, 10), tree = make(SparseSegmentTree, xs);
    for (let step = 0; step < 20; step++) {
      tree.set(step % 6, item(xs[step % 6] = random.int(0, 10)));
      if (act) applyBoth(random, tree, xs, act);
      checkQueries(random, tree, xs, fold);
    }
  }
});

Deno.test("short trees keep what is too large to read, and do not affect each other", () => {
  for (const Tree of [Treap, SparseSegmentTree]) {
    const sums = Tree.sum([1, Number.MAX_SAFE_INTEGER, 3]);
    sums.add(0, 2, 2);
    assert.throws(() => sums.get(1), /2\^53/);
    sums.assign(1, 2, 4);
    assert.equal(sums.allProd(), 10);
    const lows = Tree.min([1e18, 2]), untouched = Tree.min([1e18]), highs = Tree.max([1, 2]);
    lows.add(0, 2, 1);
    assert.deepEqual([lows, untouched, highs].map((tree) => tree.allProd()), [3, 1e18, 2]);
    assert.throws(() => highs.add(0, 1, NaN), /NaN/);
    assert.throws(() => Tree.sum([1, undefined]), /undefined/);
  }
  const blank = SparseSegmentTree.min(3), other = SparseSegmentTree.min(3);
  assert.throws(() => blank.copyFrom(other, 0, 1), /not clones/);
  const wide = Treap.sum([1n]);
  wide.delete(0);
  for (let i = 0; i < 20; i++) wide.insert(0, 2);
  assert.equal(wide.allProd(), 40n);
});

Deno.test("every preset of sums can be told to hold bigints, and only a preset adds", () => {
  for (const Tree of [SegmentTree, LazySegmentTree, SparseSegmentTree, Treap]) {
    for (const n of [2, 20]) {
      const tree = Tree.sum(new Array(n).fill(1), "bigint");
      tree.set(0, 10n ** 18n);
      assert.equal(tree.allProd(), 10n ** 18n + BigInt(n - 1));
    }
    if (Tree === SegmentTree) continue;
    assert.throws(() => Tree.ofFields([hashOf([1])], hash).assign(0, 1, 5), /call apply/);
  }
});

Deno.test("a negative factor turns a sparse tree's blank elements into its extremes", () => {
  for (const [name, extreme] of [["min", -Infinity], ["max", Infinity]]) {
    const tree = SparseSegmentTree[name](100);
    tree.set(3, 5);
    tree.affine(0, 100, -1, 0);
    assert.deepEqual([tree.allProd(), tree.prod(2, 4), tree.get(3)], [extreme, extreme, -5]);
    assert.equal(tree.maxRight(3, (value) => value !== extreme), 4);
  }
});

Deno.test("clones of an untouched sparse tree each get their own nodes", () => {
  for (let n = 1; n < 20; n++) {
    const blank = SparseSegmentTree.sum(n),
      clones = Array.from({ length: 60 }, () => blank.clone());
    clones.forEach((tree, k) => tree.add(0, n, k));
    clones.forEach((tree) => tree.set(0, 0));
    clones.forEach((tree, k) => assert.equal(tree.allProd(), k * (n - 1)));
  }
});

Deno.test("a sparse tree spans 2^31 - 1 elements, and refuses misuse", () => {
  const n = 2 ** 31 - 1, tree = SparseSegmentTree.sum(n, "bigint");
  tree.add(1, n, 10 ** 9);
  tree.set(n - 1, 1);
  assert.equal(tree.allProd(), BigInt(n - 2) * 10n ** 9n + 1n);
  assert.equal(tree.minLeft(n, (sum) => sum < 10n ** 10n), n - 10);
  const lows = SparseSegmentTree.min(n);
  lows.assign(5, 9, 3);
  assert.deepEqual([lows.prod(0, 5), lows.allProd()], [Infinity, 3]);
  assert.throws(() => tree.maxRight(0, () => (tree.set(0, 1), true)), /test itself/);
  assert.throws(() => tree.copyFrom(SparseSegmentTree.sum(n, "bigint"), 0, 1), /not clones/);
  assert.throws(() => SparseSegmentTree.of(3, text).apply(0, 1, 1), /no noAction/);
  assert.throws(() => SparseSegmentTree.sum(2 ** 31), /size/);
});

Deno.test("a treap follows an array", () => {
  const random = new Random(2);
  for (const { make, fold, act, item = Number } of kinds) {
    for (const n of [0, 1, 16, 40]) {
      const xs = random.ints(n, 0, 10), list = make(Treap, xs);
      for (let step = 0; step < 150; step++) {
        const [l, r] = randomRange(random, xs.length), x = random.int(0, 10);
        const choice = random.int(0, 7), to = random.int(0, xs.length - (r - l) + 1);
        if (choice === 0) list.insert(l, item(x)), xs.splice(l, 0, x);
        else if (choice === 1 && l < xs.length) list.delete(l), xs.splice(l, 1);
        else if (choice === 2 && l < xs.length) list.set(l, item(xs[l] = x));
        else if (choice === 3) {
          list.reverse(l, r), xs.splice(l, 0, ...xs.splice(l, r - l).reverse());
        } else if (choice === 4) list.move(l, r, to), xs.splice(to, 0, ...xs.splice(l, r - l));
        else if (act) applyBoth(random, list, xs, act);
        checkQueries(random, list, xs, fold);
      }
      assert.deepEqual([...list], xs.map((x) => fold([x])));
    }
  }
});

Deno.test("a treap that slides along stays shallow, and a refused value changes nothing", () => {
  const list = Treap.sum([]);
  for (let i = 0; i < 30_000; i++) {
    list.insert(list.size, 1);
    if (i % 3 === 0) list.delete(0);
  }
  assert.throws(() => list.set(0, undefined), RangeError);
  assert.throws(() => list.move(0, 2, list.size - 1), /index/);
  assert.throws(() => list.delete(0, 2), /at most 1/);
  assert.throws(() => list.insert(0, 7, 8), /at most 2/);
  assert.equal(list.allProd(), 20_000);
});

Deno.test("an assigning tree follows an array", () => {
  const random = new Random(3);
  for (const { make, fold, item } of kinds.filter((kind) => kind.item)) {
    for (const n of [0, 1, 16, 17, 32, 37]) {
      const xs = random.ints(n, 0, 10), tree = make(AssignSegmentTree, xs);
      for (let step = 0; step < 80; step++) {
        const [l, r] = randomRange(random, n), x = random.int(0, 10);
        tree.assign(l, r, item(x));
        checkQueries(random, tree, xs.fill(x, l, r), fold);
      }
    }
  }
});
