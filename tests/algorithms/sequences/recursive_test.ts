import assert from "node:assert/strict";
import { memoize, recursive } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

property("calls come in the order of plain recursion", [fc.nat(3), fc.nat(3)], (m, n) => {
  const expected = [], calls = [];
  const plain = (m, n) => {
    expected.push([m, n]);
    return m === 0 ? n + 1 : plain(m - 1, n === 0 ? 1 : plain(m, n - 1));
  };
  const deep = recursive(function* (m, n) {
    calls.push([m, n]);
    return m === 0 ? n + 1 : yield deep(m - 1, n === 0 ? 1 : yield deep(m, n - 1));
  });
  assert.equal(deep(m, n), plain(m, n));
  assert.deepEqual(calls, expected);
}, 12);

Deno.test("functions call each other, deeper than the stack, and may end in a call", () => {
  const even = recursive(function* (n) {
    return n === 0 || (yield odd(n - 1));
  });
  // deno-lint-ignore require-yield
  const odd = recursive(function* (n) {
    return n !== 0 && even(n - 1);
  });
  assert.deepEqual([even(100_000), odd(100_000), odd(7)], [true, false, true]);
});

Deno.test("an exception passes each caller, and leaves the function usable", () => {
  const left = [];
  const fall = recursive(function* (n, catcher) {
    if (n === 0) throw new Error("bottom");
    try {
      if (n === 1) return fall(0, catcher);
      return 1 + (yield fall(n - 1, catcher));
    } catch (error) {
      if (n === catcher) return 0;
      throw error;
    } finally {
      left.push(n);
    }
  });
  assert.throws(() => fall(3, -1), /bottom/);
  assert.deepEqual(left, [1, 2, 3]);
  assert.equal(fall(5, 2), 3);
});

Deno.test("memoize remembers the results of deep calls", () => {
  let runs = 0;
  const ways = memoize(recursive(function* (n) {
    runs++;
    return n < 2 ? 1 : ((yield ways(n - 1)) + (yield ways(n - 2))) % 1000;
  }));
  assert.deepEqual([ways(30_000), ways(10), runs], [1, 89, 30_001]);
});

Deno.test("a call that is not yielded is an error", () => {
  const bodies = [
    function* (f) {
      f(0);
      yield 1;
    },
    function* (f) {
      f(0);
      yield f(0);
    },
    function* (f) {
      yield f(0) + 1;
    },
  ];
  for (const body of bodies) {
    const f = recursive(function* (n) {
      if (n > 0) yield* body(f);
      return 7;
    });
    assert.throws(() => f(1), /\(yield f\(x\)\)/);
    assert.equal(f(0), 7);
  }
  assert.throws(() => recursive((n) => n), /function\*/);
});
