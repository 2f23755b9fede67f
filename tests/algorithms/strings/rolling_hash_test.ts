import assert from "node:assert/strict";
import { RollingHash } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { codes, commonPrefix, text } from "./support.ts";

property("hashes are equal exactly when their ranges are", [text, text], (s, t) => {
  const byContent = new Map<string, bigint>();
  for (const symbols of [s, t, codes(s).reverse()]) {
    const a = codes(symbols).slice(0, 25), hashes = new RollingHash(symbols);
    for (let l = 0; l <= a.length; l++) {
      for (let r = l; r <= a.length; r++) {
        const content = a.slice(l, r).join(), hash = hashes.hash(l, r);
        assert.equal(hash, byContent.get(content) ?? hash);
        byContent.set(content, hash);
      }
    }
  }
  assert.equal(new Set(byContent.values()).size, byContent.size);
});

property("equal and commonPrefix agree with comparing", [text, fc.nat()], (s, seed) => {
  const a = codes(s), b = a.slice(seed % 5), ours = new RollingHash(s), theirs = new RollingHash(b);
  assert.equal(ours.length, a.length);
  const j = seed % (b.length + 1);
  for (let i = 0; i <= a.length; i++) {
    const shared = commonPrefix(a.slice(i), b.slice(j));
    assert.equal(ours.commonPrefix(i, j, theirs), shared);
    assert.equal(ours.commonPrefix(i, j), commonPrefix(a.slice(i), a.slice(j)));
    assert(ours.equal(i, i + shared, j, j + shared, theirs));
    const whole = shared === a.length - i && shared === b.length - j;
    assert.equal(ours.equal(i, a.length, j, b.length, theirs), whole);
  }
});

Deno.test("the Thue-Morse word, which breaks hashes modulo 2^64, does not collide", () => {
  let word = "a";
  while (word.length < 8192) word = word.replace(/./g, (letter) => letter === "a" ? "ab" : "ba");
  assert(!new RollingHash(word).equal(0, 4096, 4096, 8192));
});

Deno.test("RollingHash refuses bad ranges", () => {
  const hashes = new RollingHash("a𠮷");
  assert.throws(() => hashes.hash(0, 3), /use range/);
  assert.throws(() => hashes.equal(0, 1, 2, 1), /use range/);
  assert.throws(() => hashes.commonPrefix(0.5, 0), /use range/);
});
