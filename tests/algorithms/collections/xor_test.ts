import assert from "node:assert/strict";
import { BitTrie, XorBasis } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";

// Five bits spread over both halves, so that values meet and depend on each other.
const kinds = fc.constantFrom([Number, [0n, 1n, 31n, 32n, 52n]], [BigInt, [
  0n,
  31n,
  32n,
  62n,
  63n,
]]);
const spread = (places, x) => places.reduce((sum, at, i) => sum | BigInt(x >> i & 1) << at, 0n);
const ascending = (a, b) => a < b ? -1 : +(a > b);
const fiveBits = fc.nat(31);

property(
  "an XOR basis agrees with its whole span",
  [kinds, fc.array(fiveBits), fiveBits],
  ([of, places], xs, probe) => {
    const basis = new XorBasis(), x = spread(places, probe);
    let span = [0n];
    for (const value of xs.map((x) => spread(places, x))) {
      assert.equal(basis.add(of(value)), !span.includes(value));
      span = [...new Set(span.flatMap((y) => [y, y ^ value]))].sort(ascending);
      const shifted = span.map((y) => of(y ^ x)).sort(ascending);
      assert.deepEqual([2 ** basis.size, basis.has(of(x))], [span.length, span.includes(x)]);
      assert.deepEqual(span.map((_, k) => basis.kthXor(k)), span.map((y) => of(y)));
      assert.deepEqual(span.map((_, k) => basis.kthXor(k, of(x))), shifted);
      assert.deepEqual(
        [basis.minXor(of(x)), basis.maxXor(of(x)), basis.maxXor()],
        [shifted[0], shifted.at(-1), of(span.at(-1))],
      );
      assert.deepEqual([...basis], Array.from({ length: basis.size }, (_, i) => of(span[2 ** i])));
      assert.throws(() => basis.kthXor(span.length), /index/);
    }
  },
  60,
);

Deno.test("a full basis ranks all 64 bits", () => {
  const basis = new XorBasis(Array.from({ length: 64 }, (_, i) => (2n << BigInt(i)) - 1n));
  assert.deepEqual([basis.maxXor(), basis.kthXor(2n ** 63n + 5n)], [
    2n ** 64n - 1n,
    2n ** 63n + 5n,
  ]);
  assert.equal(new XorBasis([1]).maxXor(2n ** 60n), 2n ** 60n + 1n);
});

const steps = fc.array(fc.tuple(fc.boolean(), fiveBits, fiveBits, fiveBits), {
  maxLength: 90,
  size: "max",
});
property("a bit trie agrees with a list", [kinds, steps, fiveBits], ([of, places], steps, mask) => {
  const trie = new BitTrie(), list = [];
  for (const [adding, chosen, ...others] of steps) {
    const value = spread(places, chosen & mask), [x, limit] = others.map((y) => spread(places, y));
    if (adding) trie.add(of(value)), list.push(value);
    else {
      assert.equal(trie.delete(of(value)), list.includes(value));
      if (list.includes(value)) list.splice(list.indexOf(value), 1);
    }
    const xors = list.map((y) => of(y ^ x)).sort(ascending);
    assert.deepEqual([trie.size, trie.count(of(x))], [
      list.length,
      list.filter((y) => y === x).length,
    ]);
    assert.deepEqual(xors.map((_, k) => trie.kthXor(k, of(x))), xors);
    assert.equal(trie.rankXor(of(limit), of(x)), xors.filter((y) => y < limit).length);
    if (list.length === 0) assert.throws(() => trie.maxXor(0), /empty/);
    else assert.deepEqual([trie.minXor(of(x)), trie.maxXor(of(x))], [xors[0], xors.at(-1)]);
  }
}, 60);

Deno.test("the XOR structures refuse values outside their bits, and widen for a bigint", () => {
  for (const value of [-1, 0.5, 2 ** 53, -1n, 2n ** 64n, "1"]) {
    assert.throws(() => new XorBasis([value as number]), /Cannot take the bits/);
    assert.throws(() => new BitTrie([value as number]), /Cannot take the bits/);
  }
  assert.throws(() => new BitTrie([1]).kthXor(1, 0), /index 1/);
  assert.deepEqual(
    [new BitTrie([2n ** 60n]).minXor(1), new BitTrie([1]).minXor(2n ** 60n)],
    Array(2).fill(2n ** 60n + 1n),
  );
});
