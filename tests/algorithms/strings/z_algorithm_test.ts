import assert from "node:assert/strict";
import { zAlgorithm } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { codes, commonPrefix, text } from "./support.ts";

property("zAlgorithm agrees with comparing each suffix", [text], (s) => {
  const a = codes(s);
  assert.deepEqual([...zAlgorithm(s)], a.map((_, i) => commonPrefix(a, a.slice(i))));
}, 1000);

Deno.test("a text must be a string, or hold exact integers", () => {
  assert.throws(() => zAlgorithm(123 as never), /no string or array/);
  for (const bad of [NaN, 0.5, 2 ** 53]) assert.throws(() => zAlgorithm([1, bad]), RangeError);
});
