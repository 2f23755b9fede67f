import assert from "node:assert/strict";
import { divisors, factorize, isPrime } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { range, trialFactors } from "./support.ts";

property("factorize agrees with trial division", [fc.integer({ min: 1, max: 2e9 })], (n) => {
  assert.deepEqual(factorize(n), trialFactors(n));
});

const prime = fc.integer({ min: 1, max: 32 })
  .chain((bits) => fc.bigInt(2n, 1n << BigInt(bits)))
  .map((n) => {
    while (!isPrime(n)) n--;
    return n;
  });

property("factorize recovers primes and their powers", [
  fc.array(fc.tuple(prime, fc.integer({ min: 1, max: 6 }))),
], (powers) => {
  const primes = [];
  let n = 1n;
  for (const [p, times] of powers) {
    for (let i = 0; i < times && n * p < 2n ** 64n; i++, n *= p) primes.push(p);
  }
  assert.deepEqual(factorize(n), primes.sort((a, b) => Number(a - b)));
}, 400);

Deno.test("factorize takes the greatest power of each small prime", () => {
  for (const p of range(2, 1200).filter(isPrime).map(BigInt)) {
    const primes = [];
    for (let n = p; n < 2n ** 64n; n *= p) primes.push(p);
    assert.deepEqual(factorize(p ** BigInt(primes.length)), primes);
  }
  assert.deepEqual(factorize(4294967291n * 4294967279n), [4294967279n, 4294967291n]);
});

Deno.test("factorize parts primes that are close, equal, or near a limit", () => {
  for (
    const [middle, most] of [[1060, 6], [2 ** 16, 4], [2642245, 3], [94906266, 2], [2 ** 32, 2]]
  ) {
    const near = range(middle - 100, middle + 60).filter(isPrime).map(BigInt);
    for (const p of near) {
      for (const q of near.filter((q) => q >= p)) {
        for (let primes = [p, q]; primes.length <= most; primes = [p, ...primes]) {
          const n = primes.reduce((a, b) => a * b);
          if (n < 2n ** 64n) assert.deepEqual(factorize(n), primes);
        }
      }
    }
  }
});

Deno.test("divisors agrees with a search", () => {
  for (const n of range(1, 800)) {
    assert.deepEqual(divisors(n), range(1, n + 1).filter((d) => n % d === 0));
  }
  assert.deepEqual(divisors(10n), [1n, 2n, 5n, 10n]);
  assert.equal(new Set(divisors(897612484786617600n)).size, 103680);
});

Deno.test("factorize and divisors refuse what is out of range", () => {
  for (const f of [factorize, divisors]) {
    for (const bad of [0, -6, 1.5, 2 ** 53]) assert.throws(() => f(bad), RangeError);
    assert.throws(() => f(2n ** 64n), /not in \[1, 2\^64\)/);
  }
});
