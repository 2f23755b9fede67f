import assert from "node:assert/strict";
import { fit, fits, isWide, toCell, toTerm } from "../../../algorithms/internal/wide.ts";

Deno.test("a column is wide if any value is a bigint, or the empty array is of 64 bits", () => {
  const wide = [[1, 2n], new BigInt64Array(0), new BigUint64Array(1)];
  for (const values of wide) assert.equal(isWide(values), true);
  for (const values of [[], [1, 2], new Float64Array(1)]) assert.equal(isWide(values), false);
  assert.deepEqual([toCell(true, 1), toCell(false, 1e18)], [1n, 1e18]);
});

Deno.test("a value fits up to the very ends of its type, and no further", () => {
  for (const value of [2n ** 63n - 1n, -(2n ** 63n), 2 ** 53 - 1, 1 - 2 ** 53]) {
    assert.equal(fit(value), value);
    assert.equal(fits(value), true);
  }
  for (const value of [2n ** 63n, -(2n ** 63n) - 1n, 2 ** 53, -(2 ** 53), NaN]) {
    assert.throws(() => fit(value), /Cannot keep/);
    assert.equal(fits(value), false);
  }
});

Deno.test("a cell refuses what it would change", () => {
  for (const value of [2n ** 63n, 0.5, 1e18, Infinity, NaN, undefined, "1"]) {
    assert.throws(() => toCell(true, value), /Cannot/);
  }
  for (const value of [1n, NaN, undefined, "1"]) {
    assert.throws(() => toCell(false, value), /Cannot/);
  }
  assert.throws(() => toTerm(false, 1e18), /use bigint/);
});
