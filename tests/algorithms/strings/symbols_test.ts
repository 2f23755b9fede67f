import assert from "node:assert/strict";
import { lcpArray, manacher, RollingHash, suffixArray, zAlgorithm } from "../../../mod.ts";
import { property } from "../../support/property.ts";
import { codes, text } from "./support.ts";

const answers = (make: () => Iterable<number | bigint>) => [
  suffixArray(make()),
  lcpArray(make(), suffixArray(make()).values()),
  zAlgorithm(make()),
  manacher(make()),
];

property("bigints, mixed integers and iterators are texts too", [text], (s) => {
  const symbols = codes(s), expected = answers(() => s);
  assert.deepEqual(answers(() => symbols.values()), expected);
  assert.deepEqual(answers(() => symbols.map((c, i) => i % 2 ? BigInt(c) : c)), expected);
  assert.deepEqual(
    answers(() => BigInt64Array.from(symbols, (c) => BigInt(c) + 2n ** 62n)),
    expected,
  );
});

Deno.test("a long string has the symbols that its code points give", () => {
  for (const unit of ["abaab", "éaあ", "𠮷a\ud842"]) {
    const s = unit.repeat(100);
    assert.deepEqual(answers(() => s), answers(() => codes(s)));
  }
});

Deno.test("a bigint hashes as the number that it equals, and as no other", () => {
  const hash = (symbol: number | bigint) => new RollingHash([symbol]).hash(0, 1);
  const symbols = [0n, 1n, 2n ** 53n - 1n, 2n ** 53n, 2n ** 53n + 1n, -(2n ** 53n), 2n ** 64n];
  assert.equal(new Set([...symbols, ...symbols].map(hash)).size, symbols.length);
  assert.equal(hash(-5n), hash(-5));
});

Deno.test("a missing symbol or text is refused", () => {
  for (const take of [suffixArray, zAlgorithm, manacher, (s) => new RollingHash(s)]) {
    for (const bad of [undefined, {}, [1, undefined], [1n, undefined], new Array(2)]) {
      assert.throws(() => take(bad), /^RangeError: Cannot /);
    }
  }
  const hashes = new RollingHash("aa");
  assert.throws(() => hashes.equal(0, 1, 1, 2, undefined), /must be a RollingHash/);
  assert.throws(() => hashes.commonPrefix(0, 1, undefined), /must be a RollingHash/);
  assert.throws(() => hashes.commonPrefix(0, 1, "aa"), /must be a RollingHash/);
});
