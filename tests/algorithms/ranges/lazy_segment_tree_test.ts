import assert from "node:assert/strict";
import { type AffineTree, LazySegmentTree, max, min, Modular, Random, sum } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { checkQueries, randomRange } from "./model.ts";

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
  property(`a lazy tree of ${name} agrees with an array`, [fc.nat(), fc.nat(35)], (seed, n) => {
    const random = new Random(seed), items = random.ints(n, 0, 10), tree = build(items);
    for (let step = 0; step < 25; step++) {
      const [l, r] = randomRange(random, n), action = draw(random);
      tree.apply(l, r, action);
      for (let i = l; i < r; i++) items[i] = change(action, items[i]);
      if (l < n && random.chance(0.2)) tree.set(l, fold([items[l] = random.int(0, 10)]));
      // Searching pushes actions down, so it must not always come between two updates.
      checkQueries(random, tree, items, fold, random.chance(0.3) ? passes : undefined);
    }
  }, 80);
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

Deno.test("a lazy tree refuses bad input, and stays as it was", () => {
  const tree = LazySegmentTree.sum([1, 2], new Modular(7)), lows = LazySegmentTree.min([1, 2]);
  assert.throws(() => tree.add(0, 3, 1), /range/);
  assert.throws(() => tree.add(0, 2, 0.5), /integer/);
  assert.throws(() => lows.assign(0, 2, NaN), /NaN/);
  assert.throws(() => lows.assign(0, 2, 1e18), /exact/);
  assert.deepEqual([elements(tree), elements(lows)], [[1, 2], [1, 2]]);
  const same = { identity: { x: 0 }, noAction: { x: 0 }, combine() {}, apply() {}, compose() {} };
  assert.throws(() => LazySegmentTree.ofFields(1, same), /same name/);
});
