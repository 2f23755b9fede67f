import assert from "node:assert/strict";
import { lcpArray } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { codes, commonPrefix, sortedSuffixes, text } from "./support.ts";

property("lcpArray agrees with comparing neighbours", [text], (s) => {
  const a = codes(s), order = sortedSuffixes(a);
  const expected = order.slice(1).map((j, i) => commonPrefix(a.slice(order[i]), a.slice(j)));
  assert.deepEqual([...lcpArray(s, order)], expected);
}, 1000);

property("lcpArray refuses any other order", [text, fc.nat(), fc.nat()], (s, x, y) => {
  const order = sortedSuffixes(codes(s)), i = x % order.length, j = y % order.length;
  fc.pre(order.length > 1 && i !== j);
  [order[i], order[j]] = [order[j], order[i]];
  assert.throws(() => lcpArray(s, order), /out of step/);
}, 500);

Deno.test("lcpArray refuses what is not a permutation", () => {
  assert.throws(() => lcpArray("ab", [0]), /1 suffixes for 2 symbols/);
  assert.throws(() => lcpArray("ab", [0, 0]), /lacks suffix 1/);
  assert.throws(() => lcpArray("ab", [0, 2]), /use index 2/);
});
