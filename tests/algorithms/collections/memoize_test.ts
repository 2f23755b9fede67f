import assert from "node:assert/strict";
import { memoize, recursive } from "../../../mod.ts";

Deno.test("memoize computes once for each list of arguments", () => {
  const lists = [[], [1], [1, 2], [[1, 2]], [2, 1], ["1"], [1, 2, 3], [10n ** 30n, true]];
  const calls = [], nothing = memoize((...list) => void calls.push(list));
  for (const list of [...lists, ...lists]) assert.equal(nothing(...list), undefined);
  assert.deepEqual(calls, lists);
});

Deno.test("a memoized function recurses, on the stack or off it", () => {
  const fibonacci = memoize((n) => n < 2 ? BigInt(n) : fibonacci(n - 1) + fibonacci(n - 2));
  assert.equal(fibonacci(90), 2880067194370816120n);
  const parity = memoize(recursive(function* (n) {
    return n < 2 ? n : ((yield parity(n - 1)) + (yield parity(n - 2))) % 2;
  }));
  assert.deepEqual([parity(30_000), parity(29_999)], [0, 1]);
});

Deno.test("memoize keys an array as it was at the call, and forgets a call that threw", () => {
  let fail = true;
  const last = memoize((list: number[]) => {
    if (fail) throw new Error("once");
    return list.pop();
  });
  assert.throws(() => last([1, 2]), /once/);
  fail = false;
  assert.deepEqual([last([1, 2]), last([1]), last([1, 2])], [2, 1, 2]);
});

Deno.test("memoize ignores what map adds, and refuses what it cannot remember", () => {
  let calls = 0;
  const twice = memoize((x: number) => (calls++, 2 * x));
  assert.deepEqual([[4, 5, 4].map(twice), calls], [[8, 10, 8], 2]);
  assert.throws(() => twice(undefined), /key undefined/);
  assert.throws(() => memoize(function* () {}), /recursive/);
});
