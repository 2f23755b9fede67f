import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { MODULI } from "./plain.ts";

const sizeFor = (n: number, ofBits: boolean) => ofBits && n ? 2 ** Math.ceil(Math.log2(n)) : n;
const reduced = (terms: bigint[], m: number) => terms.map((x) => new kit.Modular(m).of(x));

const convolutions = [
  [kit.andConvolution, true, (i: number, j: number) => i & j],
  [kit.orConvolution, true, (i: number, j: number) => i | j],
  [kit.xorConvolution, true, (i: number, j: number) => i ^ j],
  [kit.subsetConvolution, true, (i: number, j: number) => i & j ? Infinity : i | j],
  [kit.gcdConvolution, false, (i: number, j: number) => kit.gcd(i, j)],
  [kit.lcmConvolution, false, (i: number, j: number) => kit.lcm(i, j)],
] as const;

for (const [convolve, ofBits, combine] of convolutions) {
  Deno.test(`${convolve.name} adds up every pair, exactly or for any modulus`, () => {
    const random = new kit.Random(1);
    for (const [n, k] of [[0, 0], [1, 1], [0, 2], [2, 2], [5, 3], [16, 16], [30, 64]]) {
      const a = random.ints(n, -1e6, 1e6), b = random.ints(k, -1e6, 1e6);
      if (n === 16) a[0] = b[0] = 0;
      const sums = new Array<bigint>(sizeFor(Math.max(n, k), ofBits)).fill(0n);
      a.forEach((x, i) =>
        b.forEach((y, j) => combine(i, j) < sums.length && (sums[combine(i, j)] += BigInt(x * y)))
      );
      assert.deepEqual([...convolve(a, b.values())], sums.map(Number));
      for (const m of MODULI) assert.deepEqual([...convolve(a, b, m)], reduced(sums, m));
      const wide = b.map((y) => BigInt(y) << 70n);
      if (k) assert.deepEqual(convolve(a, wide), sums.map((sum) => sum << 70n));
    }
    assert.throws(() => convolve([2 ** 30], [2 ** 30]), /bigint/);
    assert.throws(() => convolve([1], [1], undefined!), /modulus/);
  });
}

Deno.test("the transforms add up the related indices, and mobiusTransform undoes zetaTransform", () => {
  const random = new kit.Random(2);
  const relations = [
    ["subsets", (i: number, k: number) => (i & k) === i],
    ["supersets", (i: number, k: number) => (i & k) === k],
    ["divisors", (i: number, k: number) => i === k || k > 0 && k % i === 0],
    ["multiples", (i: number, k: number) => i === k || i > 0 && i % k === 0],
  ] as const;
  for (const n of [0, 1, 2, 32, 8192]) {
    const a = random.ints(n, -1e9, 1e9), places = n ? [0, n - 1, ...random.ints(9, 0, n)] : [];
    for (const [over, related] of relations) {
      const sums = kit.zetaTransform(a, over);
      for (const k of places) assert.equal(sums[k], kit.sum(a.filter((_, i) => related(i, k))));
      assert.deepEqual([...kit.mobiusTransform(sums, over, 97)], a.map((x) => kit.floorMod(x, 97)));
    }
    const signed = kit.hadamardTransform(a);
    for (const k of places) {
      assert.equal(signed[k], kit.sum(a.map((x, i) => kit.popcount(i & k) % 2 ? -x : x)));
    }
  }
  assert.throws(() => kit.zetaTransform([1], "subset" as never), /"subsets"/);
});

Deno.test("xorConvolution is exact on the largest sums of an even modulus, which take four primes", () => {
  const m = 2 ** 31 - 2, largest = new Int32Array(2 ** 14).fill(m - 1);
  assert(kit.xorConvolution(largest, largest, m).every((term) => term === 2 ** 14));
});
