import assert from "node:assert/strict";
import { Fraction, HashSet, SortedSet } from "../../../mod.ts";

Deno.test("fractions are ordered and hashed by value, along with integers", () => {
  const half = new Fraction(1, 2), two = new Fraction(2), tiny = new Fraction(-1n, 2n ** 70n);
  const items = [two, 1, half, new Fraction(2, 4), 2n, tiny];
  assert.deepEqual([...new SortedSet(items)], [tiny, half, 1, two]);
  assert.deepEqual([...new HashSet(items)], [two, 1, half, tiny]);
  const tuples = [[half, two, 2], [1, 2, two], [[1n, 2n], two, 2]];
  assert.deepEqual([...new HashSet([...tuples, ...tuples])], tuples);
});
