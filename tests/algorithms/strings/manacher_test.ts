import assert from "node:assert/strict";
import { manacher } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { codes, commonPrefix, text } from "./support.ts";

property("manacher agrees with growing from each centre", [text], (s) => {
  const a = codes(s), expected = [];
  for (let i = 0; i < a.length; i++) {
    const leftward = a.slice(0, i).reverse();
    if (i > 0) expected.push(2 * commonPrefix(leftward, a.slice(i)));
    expected.push(2 * commonPrefix(leftward, a.slice(i + 1)) + 1);
  }
  assert.deepEqual([...manacher(s)], expected);
}, 1000);

Deno.test("a surrogate pair is one symbol of a palindrome", () => {
  assert.deepEqual([...manacher("𠮷野𠮷")], [1, 0, 3, 0, 1]);
});
