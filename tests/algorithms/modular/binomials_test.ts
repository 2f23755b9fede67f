import assert from "node:assert/strict";
import { Binomials, Modular } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { residue } from "../numbers/support.ts";

function falling(n: number, k: number) {
  let product = k < 0 || n < k ? 0n : 1n;
  for (let i = 0; i < k; i++) product *= BigInt(n - i);
  return product;
}

function choose(n: number, k: number) {
  return k < 0 ? 0n : falling(n, k) / falling(k, k);
}

const prime = fc.constantFrom(2, 3, 13, 101, 998244353, 2 ** 31 - 1);
const few = fc.integer({ min: -3, max: 150 });
const many = fc.integer({ min: 0, max: 1e6 }).map((n) => 2 ** 26 + n * 1e9);

property("Binomials agrees with bigint, in any order of calls", [
  prime,
  fc.array(fc.tuple(fc.oneof(few, few, many), few)),
], (p, queries) => {
  const binomials = new Binomials(p);
  for (const [n, k] of queries) {
    // A residue in the range of the tables would only make the test slow.
    if (n % p > 1e5 && n % p < 2 ** 25) continue;
    assert.equal(binomials.choose(n, k), residue(choose(n, k), p));
    assert.equal(binomials.permutations(n, k), residue(falling(n, k), p));
    assert.equal(binomials.multichoose(n, k), n || k ? residue(choose(n + k - 1, k), p) : 1);
    if (k >= 0) assert.equal(binomials.factorial(k), residue(falling(k, k), p));
    if (k >= 0 && k < p) {
      assert.equal(residue(BigInt(binomials.inverseFactorial(k)) * falling(k, k), p), 1);
    }
  }
}, 400);

Deno.test("Binomials refuses what it cannot count", () => {
  assert.throws(() => new Binomials(1e9), /not prime/);
  assert.throws(() => new Binomials(7).inverseFactorial(7), /it is 0 modulo 7/);
  const binomials = new Binomials(998244353);
  assert.throws(() => binomials.factorial(-1), /negative/);
  assert.throws(() => binomials.factorial(9e8), /tables end/);
  assert.throws(() => binomials.choose(9e8, 4e8), /2\^25/);
  assert.throws(() => binomials.choose(2.5, 1), /not an integer/);
  assert.throws(() => binomials.permutations(3, NaN), /not an integer/);
  assert.equal(binomials.choose(9e8, 9e8 - 1), 9e8);
});

Deno.test("Binomials takes bigints of any size", () => {
  for (const p of [13, 998244353]) {
    const binomials = new Binomials(p), n = 10n ** 30n + 5n;
    assert.equal(binomials.choose(n, 3), residue(n * (n - 1n) * (n - 2n) / 6n, p));
    assert.equal(binomials.choose(n, n - 1n), residue(n, p));
    assert.equal(binomials.permutations(n, 2n), residue(n * (n - 1n), p));
    assert.equal(binomials.multichoose(n, 2), residue(n * (n + 1n) / 2n, p));
    assert.deepEqual([binomials.factorial(3n), binomials.factorial(n)], [6, 0]);
    assert.deepEqual([binomials.inverseFactorial(1n), binomials.multichoose(0n, 0n)], [1, 1]);
    assert.throws(() => binomials.factorial(-1n), /negative/);
    assert.throws(() => binomials.choose(6, 2, 2), /only n and k/);
    assert.throws(() => binomials.multichoose(undefined, undefined), /not an integer/);
  }
});

Deno.test("Binomials counts alike before and after its tables pay", () => {
  const p = 998244353, binomials = new Binomials(p);
  assert.equal(binomials.choose(2e7, 17), residue(choose(2e7, 17), p));
  const far = [1, 2].map(() => binomials.permutations(2 ** 25, 2 ** 22 + 17));
  assert.equal(far[1], far[0]);
  const expected = residue(choose(5000, 100), p);
  for (let i = 0; i < 100; i++) assert.equal(binomials.choose(5000, 100), expected);
});

Deno.test("Binomials' tables are right however they grow", () => {
  for (const p of [2, 3, 2053, 998244353, 2 ** 31 - 1]) {
    for (const stride of [1, 777, 1024, 5001]) {
      const binomials = new Binomials(p), mod = new Modular(p);
      for (let n = 0, factorial = 1; n < Math.min(p, 12000); factorial = mod.mul(factorial, ++n)) {
        if (n % stride === 0) binomials.factorial(n + stride - 1);
        assert.equal(binomials.factorial(n), factorial);
        assert.equal(mod.mul(binomials.inverseFactorial(n), factorial), 1);
      }
    }
  }
});
