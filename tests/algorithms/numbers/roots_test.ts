import assert from "node:assert/strict";
import { iroot, isqrt } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

Deno.test("isqrt is exact where Math.sqrt is not", () => {
  assert.equal(isqrt(94906265 ** 2 - 1), 94906264);
  assert.equal(isqrt(94906265 ** 2), 94906265);
  assert.equal(isqrt(Number.MAX_SAFE_INTEGER), 94906265);
});

const root = fc.integer({ min: 1, max: 400 }).chain((bits) => fc.bigInt(1n, 1n << BigInt(bits)));
const smallRoot = fc.oneof(fc.bigInt(1n, 30n), fc.bigInt(1n, 94906264n));

property("roots step up exactly at each power", [
  fc.oneof(root, smallRoot),
  fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 70 })),
], (x, k) => {
  const power = x ** BigInt(k), last = (x + 1n) ** BigInt(k) - 1n;
  for (const [n, expected] of [[power - 1n, x - 1n], [power, x], [last, x]]) {
    assert.equal(iroot(n, k), expected);
    if (k === 2) assert.equal(isqrt(n), expected);
    if (n < 2 ** 53) assert.equal(iroot(Number(n), k), Number(expected));
    if (n < 2 ** 53 && k === 2) assert.equal(isqrt(Number(n)), Number(expected));
  }
}, 1500);

Deno.test("roots take a huge degree, and refuse bad arguments", () => {
  assert.equal(iroot(1e15, 1e15), 1);
  for (const bad of [-1, 0.5, 2 ** 53]) assert.throws(() => isqrt(bad), RangeError);
  assert.throws(() => isqrt(-1n), /n >= 0/);
  assert.throws(() => iroot(8, 0), /k >= 1/);
});

Deno.test("isqrt serves as a callback that is also given an index", () => {
  assert.deepEqual(Array.from(Int32Array.of(4, 9, 27), isqrt), [2, 3, 5]);
});
