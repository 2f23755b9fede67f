import assert from "node:assert/strict";
import { convolution, convolutionBigint, convolutionExact, Modular, Random } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { integer, modulus, range, residue } from "../numbers/support.ts";

function naive(a: (number | bigint)[], b: (number | bigint)[]) {
  const product = new Array<bigint>(a.length && b.length && a.length + b.length - 1).fill(0n);
  a.forEach((x, i) => b.forEach((y, j) => product[i + j] += BigInt(x) * BigInt(y)));
  return product;
}

function polynomial<T>(term: fc.Arbitrary<T>) {
  return fc.array(term, { maxLength: 80, size: "max" });
}

const nttPrime = fc.constantFrom(17, 97, 65537, 167772161, 998244353, 1053818881, 2013265921);

property("convolution agrees with bigint", [
  polynomial(integer),
  polynomial(integer),
  fc.oneof(modulus, nttPrime),
], (a, b, m) => {
  assert.deepEqual([...convolution(a, b, m)], naive(a, b).map((term) => residue(term, m)));
}, 400);

Deno.test("long products take the right value at a point", () => {
  const random = new Random(7);
  // 1069957121 is close to the greatest prime that the transform takes.
  for (const m of [998244353, 1069957121, 1e9 + 7, 2 ** 31 - 1]) {
    const mod = new Modular(m), x = random.int(2, m);
    const at = (terms: ArrayLike<number>) =>
      Array.from(terms).reduce((sum, term) => mod.add(mod.mul(sum, x), term), 0);
    for (const n of [1024, 2049, 5000, 16384, 20000]) {
      for (const least of [0, m - 2]) {
        const a = random.ints(n, least, m), b = random.ints(n + 1, least, m);
        assert.equal(at(convolution(a, b, mod)), mod.mul(at(a), at(b)));
      }
    }
  }
});

const terms = fc.constantFrom(1, 1e3, 2e7, 1e8, 1e15)
  .chain((max) => polynomial(fc.integer({ min: -max, max })));

property("convolutionExact is exact or throws", [terms, terms], (a, b) => {
  const expected = naive(a, b).map(Number);
  if (expected.every(Number.isSafeInteger)) assert.deepEqual([...convolutionExact(a, b)], expected);
  else assert.throws(() => convolutionExact(a, b), /use bigint/);
});

Deno.test("convolutionExact reaches 2^53 - 1, even through larger products", () => {
  const max = Number.MAX_SAFE_INTEGER;
  assert.deepEqual([...convolutionExact([max, -max], [1])], [max, -max]);
  assert.throws(() => convolutionExact([max, 1], [1, 1]), /use bigint/);
  const power = (sign: number) => range(0, 50).reduce((p) => naive(p, [1, sign]), [1n]).map(Number);
  const a = power(1), b = power(-1);
  assert.deepEqual([...convolutionExact(a, b)], naive(a, b).map(Number));
});

const wide = polynomial(fc.oneof(integer, fc.bigInt(-(2n ** 200n), 2n ** 200n)));

property("convolutionBigint agrees with bigint", [wide, wide], (a, b) => {
  assert.deepEqual(convolutionBigint(a, b), naive(a, b));
}, 60);

Deno.test("convolutions refuse bad terms, moduli and lengths", () => {
  assert.throws(() => convolution([1], [1], 0), /use modulus/);
  assert.throws(() => convolution([0.5], [1], 7), /not an integer/);
  assert.throws(() => convolutionExact([1], [NaN]), /not an integer/);
  assert.throws(() => convolutionBigint([2 ** 53], [1]), /use bigint/);
  assert.throws(() => convolution(new Uint8Array(2 ** 25), [1, 1], 7), /limit is 2\^25/);
});

Deno.test("convolutions take iterables and bigints, and refuse a third factor", () => {
  const big = 10n ** 18n;
  assert.deepEqual([...convolution(new Set([1, 2]), [big].values(), 7)], [1, 2]);
  assert.deepEqual(convolutionExact(new Set([1, 2]), [big]), [big, 2n * big]);
  assert.deepEqual(convolutionExact([big], [1, 2].values()), [big, 2n * big]);
  assert.deepEqual([[1, 1], [1, 1], [1, 1]].reduce(convolutionBigint), [1n, 3n, 3n, 1n]);
  assert.throws(() => [[1], [1]].reduce(convolution), /only two factors/);
  assert.throws(() => convolutionExact([1], [1], 7), /only two factors/);
  assert.throws(() => convolutionBigint([1], [1], [1]), /only two factors/);
  assert.throws(() => convolutionBigint([1], new Array(1)), /not an integer/);
});

Deno.test("a bigint modulus may be as large as 2^64", () => {
  const random = new Random(9), word = () => BigInt(random.int(-1e15, 1e15)) * 1000003n;
  for (const m of [1n, 97n, 10n ** 18n + 9n, 2n ** 64n - 59n, 2n ** 64n]) {
    for (const n of [0, 3, 40]) {
      const a = random.array(n, word), b = [...random.array(n, word), -1n];
      const sums = new Array<bigint>(2 * n).fill(0n);
      a.forEach((x, i) => b.forEach((y, j) => sums[i + j] += x * y));
      assert.deepEqual([...convolution(a, b, m)], sums.map((sum) => (sum % m + m) % m));
    }
  }
  assert.throws(() => convolution([1], [1], 2n ** 64n + 1n), /modulus/);
});

Deno.test("a factor in an Int32Array is reduced if it needs to be, and never changed", () => {
  for (const m of [97, 998244353]) {
    for (const last of [5, -1, 2 ** 31 - 1]) {
      const terms = [...new Random(3).ints(40, 0, m), last], typed = Int32Array.from(terms);
      assert.deepEqual([...convolution(typed, typed, m)], [...convolution(terms, terms, m)]);
      assert.deepEqual([...typed], terms);
    }
  }
});
