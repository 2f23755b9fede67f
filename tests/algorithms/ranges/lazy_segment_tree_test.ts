import assert from "node:assert/strict";
import { type AffineTree, LazySegmentTree, max, min, Modular, Random, sum } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { checkQueries, randomRange, rangesOf } from "./model.ts";

interface Subject<T, Action> {
  build(items: number[]): LazySegmentTree<T, Action>;
  fold(items: number[]): T;
  draw(random: Random): Action;
  change(action: Action, item: number): number;
  passes?(product: T): boolean;
}

function agrees<T, Action>(
  name: string,
  { build, fold, draw, change, passes }: Subject<T, Action>,
) {
  property(`a lazy tree of ${name} agrees with an array`, [fc.nat(), fc.nat(35)], (seed, few) => {
    // A leaf of a preset stands for 32 elements.
    const random = new Random(seed), n = few * random.pick([1, 8]);
    const items = random.ints(n, 0, 10), tree = build(items);
    for (let step = 0; step < 25; step++) {
      const [l, r] = randomRange(random, n), action = draw(random);
      tree.apply(l, r, action);
      for (let i = l; i < r; i++) items[i] = change(action, items[i]);
      if (l < n && random.chance(0.2)) tree.set(l, fold([items[l] = random.int(0, 10)]));
      // Searching pushes actions down, so it must not always come between two updates.
      checkQueries(random, tree, items, fold, random.chance(0.3) ? passes : undefined);
    }
  }, 40);
}

const affine = (least: number) => ({
  // Mostly additions, since a preset takes a shorter way until another action comes.
  draw: (random: Random) => ({
    mul: random.chance(0.7) ? 1 : random.int(least, 3),
    add: random.int(least, 5),
  }),
  change: ({ mul, add }: { mul: number; add: number }, x: number) => mul * x + add,
});
agrees("signed sums", { ...affine(-2), build: LazySegmentTree.sum, fold: sum });
agrees("sums", { ...affine(0), build: LazySegmentTree.sum, fold: sum, passes: (s) => s < 60 });
agrees("minimums", { ...affine(-2), build: LazySegmentTree.min, fold: min, passes: (x) => x > -4 });
agrees("maximums", { ...affine(-2), build: LazySegmentTree.max, fold: max, passes: (x) => x < 9 });

for (const m of [1, 2, 998244353, 2 ** 31 - 1]) {
  agrees(`sums modulo ${m}`, {
    build: (items) => LazySegmentTree.sum(items, new Modular(m)),
    fold: (items) => sum(items) % m,
    draw: (random) => ({
      mul: random.pick([1, 1, m - 1, random.int(0, m)]),
      add: random.int(0, 2 * m),
    }),
    change: ({ mul, add }, x) => Number((BigInt(mul) * BigInt(x) + BigInt(add)) % BigInt(m)),
  });
}

// The same on bigints, so large that doubles would round them. An element is a multiple of SCALE.
const SCALE = 2n ** 45n + 1n;
for (const [name, fold] of Object.entries({ sum, min, max })) {
  const scaled = (x: number) => Number.isFinite(x) ? BigInt(x) * SCALE : x;
  agrees(`bigints under ${name}`, {
    build: (items) => LazySegmentTree[name](BigInt64Array.from(items, scaled)),
    fold: (items) => scaled(fold(items)),
    draw: (random) => ({ mul: random.pick([1, 1n, 1, 0, -1]), add: scaled(random.int(-300, 300)) }),
    change: ({ mul, add }, x) => Number(mul) * x + Number(add / SCALE),
    passes: name === "max" ? (most) => most < 50n * SCALE : undefined,
  });
}

// Neither these products nor these actions commute. A product holds the first and the last digit,
// and an action is a map x -> ax + b modulo 10. Each is kept as a number, as an object and as fields.
const endsOf = (items: number[]) => ({ first: items[0] ?? 10, last: items.at(-1) ?? 10 });
const digitMap = (random: Random) => ({ a: random.int(0, 10), b: random.int(0, 10) });
const mapDigit = ({ a, b }, x: number) => x < 10 ? (a * x + b) % 10 : x;
const onEnds = {
  identity: endsOf([]),
  noAction: { a: 1, b: 0 },
  combine: (p, q) => ({ first: (p.first < 10 ? p : q).first, last: (q.last < 10 ? q : p).last }),
  apply: (f, { first, last }) => ({ first: mapDigit(f, first), last: mapDigit(f, last) }),
  compose: (later, earlier) => ({ a: later.a * earlier.a % 10, b: mapDigit(later, earlier.b) }),
};
agrees("objects", {
  build: (items) => LazySegmentTree.of(items.map((x) => endsOf([x])), onEnds),
  fold: endsOf,
  draw: digitMap,
  change: mapDigit,
});

const pack = (pair: object) => Object.values(pair).reduce((high, low) => 11 * high + low);
const ends = (code: number) => ({ first: Math.floor(code / 11), last: code % 11 });
const map = (code: number) => ({ a: Math.floor(code / 11), b: code % 11 });
agrees("numbers that do not commute", {
  build: (items) =>
    LazySegmentTree.of(items.map((x) => pack(endsOf([x]))), {
      identity: pack(onEnds.identity),
      noAction: pack(onEnds.noAction),
      combine: (p, q) => pack(onEnds.combine(ends(p), ends(q))),
      apply: (f, p) => pack(onEnds.apply(map(f), ends(p))),
      compose: (later, earlier) => pack(onEnds.compose(map(later), map(earlier))),
    }),
  fold: (items) => pack(endsOf(items)),
  draw: (random) => pack(digitMap(random)),
  change: (f, x) => mapDigit(map(f), x),
});

const inRow = (row, at: number) =>
  Object.fromEntries(Object.keys(row).map((name) => [name, row[name][at]]));
const toRow = (row, at: number, value: object) =>
  Object.entries(value).forEach(([name, field]) => row[name][at] = field);
for (const modulus of [undefined, 11, new Modular(11)]) {
  agrees(`fields that do not commute, with a modulus of type ${typeof modulus}`, {
    build: (items) =>
      LazySegmentTree.ofFields(items.map((x) => endsOf([modulus ? x - 11 : x])), {
        ...onEnds,
        modulus,
        combine: (row, to, l, r) => toRow(row, to, onEnds.combine(inRow(row, l), inRow(row, r))),
        apply: (row, i, f) => toRow(row, i, onEnds.apply(inRow(row, f), inRow(row, i))),
        compose: (row, i, f) => toRow(row, i, onEnds.compose(inRow(row, f), inRow(row, i))),
      }),
    fold: endsOf,
    draw: digitMap,
    change: mapDigit,
  });
}

agrees("numbers", {
  build: (items) =>
    LazySegmentTree.of(items, {
      identity: 0,
      combine: (a, b) => a + b,
      noAction: -1,
      apply: (value, total, length) => value < 0 ? total : value * length,
      compose: (later, earlier) => later < 0 ? earlier : later,
    }),
  fold: sum,
  draw: (random) => random.int(0, 9),
  change: (value) => value,
  passes: (total) => total < 40,
});

agrees("strings", {
  build: (items) =>
    LazySegmentTree.of(items.map(String), {
      identity: "",
      combine: (a, b) => a + b,
      noAction: "0123456789",
      apply: (table, text) => text.replace(/./g, (digit) => table[+digit]),
      compose: (later, earlier) => earlier.replace(/./g, (digit) => later[+digit]),
    }),
  fold: (items) => items.join(""),
  draw: (random) => random.permutation(10).join(""),
  change: (table, digit) => +table[digit],
  passes: (text) => !/[0-2][7-9]/.test(text),
});

const moments = (items: number[]) => ({ total: sum(items), squares: sum(items.map((x) => x * x)) });
agrees("fields", {
  build: (items) =>
    LazySegmentTree.ofFields(items.map((x) => moments([x])), {
      identity: { total: 0, squares: 0 },
      noAction: { mul: 1, add: 0 },
      combine({ total, squares }, to, l, r) {
        total[to] = total[l] + total[r];
        squares[to] = squares[l] + squares[r];
      },
      apply({ total, squares, mul, add }, i, f, length) {
        const a = mul[f], b = add[f];
        squares[i] = a * a * squares[i] + 2 * a * b * total[i] + b * b * length;
        total[i] = a * total[i] + b * length;
      },
      compose({ mul, add }, i, f) {
        mul[i] *= mul[f];
        add[i] = add[i] * mul[f] + add[f];
      },
    }),
  ...affine(0),
  fold: moments,
  passes: ({ squares }) => squares < 500,
});

// A negative factor swaps the two infinities.
for (const [name, fold] of Object.entries({ min, max })) {
  property(`infinities stay in a large ${name} tree`, [fc.nat()], (seed) => {
    const random = new Random(seed), n = random.int(60, 140), wide = random.chance();
    const tree = LazySegmentTree[name](n, wide ? "bigint" : undefined);
    const items = new Array(n).fill(fold([])), typed = (x) => wide && isFinite(x) ? BigInt(x) : x;
    for (let step = 0; step < 30; step++) {
      const [l, r] = randomRange(random, n), mul = random.pick([0, 0, 1, 1, 1, -1]);
      const add = mul === 0 ? random.pick([Infinity, -Infinity, 1, 5]) : random.int(-9, 10);
      tree.affine(l, r, mul, add);
      for (let i = l; i < r; i++) items[i] = mul === 0 ? add : mul * items[i] + add + 0;
      checkQueries(random, tree, items, (part) => typed(fold(part)));
    }
  }, 20);
}

const elements = (tree: AffineTree) => Array.from({ length: tree.size }, (_, i) => tree.get(i));

Deno.test("the presets mix their updates, and keep infinities", () => {
  const tree = LazySegmentTree.min(5);
  tree.assign(0, 4, 3);
  tree.add(1, 5, 10);
  tree.affine(0, 2, -2, 1);
  tree.assign(2, 3, Infinity);
  assert.deepEqual(elements(tree), [-5, -25, Infinity, 13, Infinity]);
});

Deno.test("a preset never rounds, and an assignment mends what overflowed", () => {
  const big = Number.MAX_SAFE_INTEGER;
  for (const build of [LazySegmentTree.sum, LazySegmentTree.min, LazySegmentTree.max]) {
    const tree = build([big, 0, 5, 0]);
    tree.add(0, 2, 2);
    assert.throws(() => tree.get(0), /2\^53/);
    assert.equal(tree.get(1), 2);
    tree.assign(0, 2, big);
    tree.add(0, 2, -big);
    assert.deepEqual(elements(tree), [0, 0, 5, 0]);
  }
});

Deno.test("bigints keep infinities, are never wrapped, and are mended by an assignment", () => {
  const big = 2n ** 63n - 2n;
  for (const build of [LazySegmentTree.min, LazySegmentTree.max]) {
    const tree = build(5, "bigint");
    tree.assign(0, 5, Infinity);
    tree.assign(0, 2, big);
    tree.set(2, -Infinity);
    tree.add(1, 5, -7);
    tree.affine(1, 4, -1, 1n);
    assert.deepEqual(elements(tree), [big, 8n - big, Infinity, -Infinity, Infinity]);
    tree.assign(0, 5, -Infinity);
    tree.affine(0, 5, 3, 1);
    assert.equal(tree.prod(1, 3), -Infinity);
  }
  for (const build of [LazySegmentTree.sum, LazySegmentTree.min, LazySegmentTree.max]) {
    const tree = build([big, 0n, 5n, 0n]);
    tree.add(0, 2, 1);
    assert.throws(() => tree.get(0), /64 bits/);
    assert.equal(tree.get(1), 1n);
    tree.assign(0, 2, 2);
    assert.deepEqual(elements(tree), [2n, 2n, 5n, 0n]);
    assert.throws(() => build([big + 1n]), /use Infinity/);
    assert.throws(() => build([-big - 2n]), /use Infinity/);
    assert.throws(() => build([1n]).add(0, 1, 0.5), /integer/);
    assert.throws(() => build([1]).add(0, 1, 1n), /start from bigints/);
  }
  const sums = LazySegmentTree.sum(new BigInt64Array(8));
  sums.add(0, 8, 2n ** 61n);
  assert.equal(sums.prod(2, 5), 3n * 2n ** 61n);
  assert.throws(() => sums.prod(2, 6), /64 bits/);
});

for (const [type, limit] of [[Number, 2n ** 53n - 1n], [BigInt, 2n ** 63n - 2n]]) {
  property(`near the limit of ${type.name}, a preset is exact or throws`, [fc.nat()], (seed) => {
    const random = new Random(seed), [name, fold] = random.pick(Object.entries({ sum, min, max }));
    const draw = () =>
      random.pick([limit, limit - 1n, limit / 2n, 3n, 1n]) * random.pick([1n, -1n]);
    const n = random.pick([6, 130]),
      items = random.array(n, draw),
      tree = LazySegmentTree[name](items.map(type));
    for (let step = 0; step < 12; step++) {
      const [l, r] = randomRange(random, n), add = draw();
      const mul = random.pick([1n, 1n, 1n, 0n, -1n, 3n, -limit]);
      tree.affine(l, r, type(mul), type(add));
      for (let i = l; i < r; i++) items[i] = mul * items[i] + add;
      const start = random.int(0, n - 5),
        near = [...rangesOf(6)].map((ends) => ends.map((i) => start + i));
      for (const [from, to] of [...near, randomRange(random, n)]) {
        if (from === to) continue;
        try {
          assert.equal(BigInt(tree.prod(from, to)), fold(items.slice(from, to)));
        } catch (error) {
          if (!error.message.startsWith("Cannot give the result exactly")) throw error;
        }
      }
    }
  });
}

Deno.test("1e18 loses to small numbers under any update, and is never read rounded", () => {
  const tree = LazySegmentTree.min([1e18, 2, 7, 1e18]);
  tree.assign(2, 3, 1e18);
  assert.deepEqual([tree.allProd(), tree.get(2)], [2, 1e18]);
  tree.add(0, 4, -1);
  tree.affine(0, 3, 2, 1);
  assert.equal(tree.prod(0, 3), 3);
  assert.throws(() => tree.get(3), /from bigints/);
  // Rounded, this one would come back as 1 rather than 2.
  const near = LazySegmentTree.min([2 ** 53]), doubled = LazySegmentTree.max([1, 1]);
  near.add(0, 1, 1), near.add(0, 1, 1 - 2 ** 53);
  assert.throws(() => near.get(0), /2\^53/);
  for (let i = 0; i < 1100; i++) doubled.affine(0, 2, 2, 0);
  assert.throws(() => doubled.allProd(), /2\^53/);
  // Each map leaves 3 as it is, but together they round, and would make it large.
  for (let mul = 10 ** 15; mul < 10 ** 15 + 20; mul++) {
    const fixed = LazySegmentTree.min(new Array(64).fill(3));
    for (let i = 0; i < 3; i++) fixed.affine(0, 64, mul, 3 - 3 * mul);
    fixed.set(2, 7);
    assert.throws(() => fixed.prod(1, 3), /2\^53/);
  }
  const sums = LazySegmentTree.sum([2 ** 52 + 1, -(2 ** 52)]);
  sums.affine(0, 1, 5, 0), sums.affine(1, 2, 3, 0), sums.add(0, 1, -9);
  assert.throws(() => sums.allProd(), /2\^53/);
});

Deno.test("a large tree of objects is right, also after a refused change", () => {
  const random = new Random(1), items = random.ints(5000, 0, 10);
  const tree = LazySegmentTree.of(items.map((x) => endsOf([x])), onEnds);
  for (let step = 0; step < 50; step++) {
    const [l, r] = randomRange(random, items.length - 1), action = digitMap(random);
    tree.apply(l, r, action);
    for (let i = l; i < r; i++) items[i] = mapDigit(action, items[i]);
    assert.throws(() => tree.set(l, undefined), /undefined/);
    assert.deepEqual(tree.get(l), endsOf([items[l]]));
    checkQueries(random, tree, items, endsOf);
  }
});

Deno.test("a lazy tree keeps its own copy of an action, and of what it gives", () => {
  const tree = LazySegmentTree.of([1, 2, 3, 4].map((x) => endsOf([x])), onEnds);
  const action = { a: 1, b: 1 };
  tree.apply(0, 4, action);
  action.b = 5;
  tree.allProd().first = tree.prod(0, 0).last = 0;
  assert.deepEqual([tree.allProd(), tree.prod(1, 3)], [endsOf([2, 5]), endsOf([3, 4])]);
  assert.deepEqual(tree.prod(0, 0), endsOf([]));
});

Deno.test("a lazy tree refuses bad input, and stays as it was", () => {
  const tree = LazySegmentTree.sum([1, 2], new Modular(7)), lows = LazySegmentTree.min([1, 2]);
  assert.throws(() => tree.add(0, 3, 1), /range/);
  assert.throws(() => tree.add(0, 2, 0.5), /integer/);
  assert.throws(() => lows.assign(0, 2, NaN), /NaN/);
  assert.throws(() => lows.add(0, 2, 1e18), /exact/);
  assert.throws(() => tree.affine(0, 2, undefined, 1), /undefined/);
  assert.throws(() => lows.add(0, 2, undefined), /undefined/);
  assert.throws(() => lows.maxRight(0, () => !lows.add(0, 1, 1)), /itself/);
  assert.throws(() => lows.minLeft(2, () => !lows.set(0, 5)), /itself/);
  assert.throws(() => lows.get(2), /index 2/);
  assert.deepEqual([elements(tree), elements(lows)], [[1, 2], [1, 2]]);
  const same = { identity: { x: 0 }, noAction: { x: 0 }, combine() {}, apply() {}, compose() {} };
  assert.throws(() => LazySegmentTree.ofFields(1, same), /same name/);
});

Deno.test("sums of bigints are right on both sides of 2^57, where their checks begin", () => {
  const random = new Random(2), edge = 2n ** 57n;
  for (const first of [edge - 1n, edge, -edge, -edge - 1n, 5n]) {
    const items = new Array(100).fill(0n).fill(first, 30, 64), tree = LazySegmentTree.sum(items);
    for (const delta of [1n, -2n, edge / 32n, -edge / 32n]) {
      const [l, r] = [random.int(0, 40), random.int(60, 101)];
      tree.add(l, r, delta);
      for (let i = l; i < r; i++) items[i] += delta;
      checkQueries(random, tree, items, (part) => sum(part, 0n));
    }
  }
});
