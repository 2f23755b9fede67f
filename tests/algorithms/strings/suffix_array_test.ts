import assert from "node:assert/strict";
import { suffixArray } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { codes, sortedSuffixes, text } from "./support.ts";

property("suffixArray agrees with sorting the suffixes", [text], (s) => {
  assert.deepEqual([...suffixArray(s)], sortedSuffixes(codes(s)));
}, 2000);

Deno.test("suffixArray sorts every short binary string, alone and inside a longer text", () => {
  for (let bits = 1; bits < 4096; bits++) {
    const short = bits.toString(2).slice(1);
    for (const s of [short, "2".repeat(25) + short]) {
      assert.deepEqual([...suffixArray(s)], sortedSuffixes(codes(s)), s);
    }
  }
});

Deno.test("suffixArray sorts Japanese text, and a Fibonacci word, which recurses deepest", () => {
  let word = "a";
  while (word.length < 900) word = word.replace(/./g, (letter) => letter === "a" ? "ab" : "a");
  for (const s of ["すもももももももものうち、𠮷野家で𩸽をﾀﾍﾞﾙ", word]) {
    assert.deepEqual([...suffixArray(s)], sortedSuffixes(codes(s)));
  }
});
