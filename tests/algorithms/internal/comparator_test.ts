import assert from "node:assert/strict";
import {
  comparatorOf,
  compared,
  compareNaturally,
} from "../../../algorithms/internal/comparator.ts";

Deno.test("the natural order ranks every pair of each kind", () => {
  const ladders = [
    [-Infinity, -(2n ** 70n), -1.5, 0n, 2 ** 53, 2n ** 53n + 1n, 2n ** 64n, Infinity],
    ["", "10", "9", "B", "a", "aa"],
    [false, true],
    [[], [1], [1, "a"], [1n, "a", [0]], [1, "a", [1]], [1, "b"], Int32Array.of(2), [10]],
  ];
  for (const ladder of ladders) {
    ladder.forEach((a, i) =>
      ladder.forEach((b, j) => {
        assert.equal(compareNaturally(a, b), Math.sign(i - j));
        assert.equal(comparatorOf({ descending: true })(a, b), Math.sign(j - i));
        const by = (k: number) => ladder[k];
        assert.equal(comparatorOf({ by })(i, j), Math.sign(i - j));
        assert.equal(comparatorOf({ by, descending: true })(i, j), Math.sign(j - i));
      })
    );
  }
});

Deno.test("the natural order refuses what it cannot rank", () => {
  for (const [a, b] of [[1, "1"], [true, 1], [[1], 1], ["a", ["a"]], [[1, 2], [1, "2"]]]) {
    assert.throws(() => compareNaturally(a, b), /different types/);
  }
  for (const [a, b] of [[NaN, 1], [1n, NaN], [undefined, undefined], [[1, NaN], [1, 2]]]) {
    assert.throws(() => compareNaturally(a, b), /no place/);
  }
  assert.throws(() => compareNaturally({}, {}), /pass a comparator/);
});

Deno.test("a comparator's NaN is a tie only between infinities", () => {
  const minus = (a, b) => a - b, byCost = (a, b) => a.cost - b.cost;
  assert.equal(compared(minus, Infinity, Infinity), 0);
  assert.equal(compared(byCost, { cost: Infinity }, { cost: Infinity }), 0);
  assert.deepEqual([1n, 2n, 3n].map((x) => compared(minus, x << 70n, 2n << 70n)), [-1, 0, 1]);
  for (const [a, b] of [[undefined, 1], [Infinity, undefined], [NaN, Infinity], [NaN, NaN]]) {
    assert.throws(() => compared(minus, a, b), /returned NaN/);
  }
  assert.throws(() => compared(byCost, { cost: 1 }, {}), /returned NaN/);
  assert.throws(() => compared(byCost, {}, { cost: 1 }), /returned NaN/);
});

Deno.test("what is no order is refused", () => {
  assert.throws(() => compared(((a, b) => a < b) as never, 1, 2), /returned a boolean/);
  assert.throws(() => compared((() => {}) as never, 1, 2), /returned undefined/);
  for (const order of [0, null, [], (x) => x, { key: 1 }, { by: "cost" }, { descending: 1 }]) {
    assert.throws(() => comparatorOf(order as never), /Cannot order the items/);
  }
});
