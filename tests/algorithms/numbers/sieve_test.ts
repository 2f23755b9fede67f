import assert from "node:assert/strict";
import { FactorTable, forEachPrime, isPrime, primesUpTo } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { isPrimeByTrial, range } from "./support.ts";

Deno.test("primesUpTo agrees with trial division", () => {
  const primes = range(0, 200001).filter(isPrimeByTrial);
  for (const limit of [...range(0, 400), 24137, 30030, 65551, 65553, 200000]) {
    assert.deepEqual([...primesUpTo(limit)], primes.filter((prime) => prime <= limit));
  }
  assert.equal(primesUpTo(1e7).length, 664579);
});

const start = fc.oneof(fc.nat(40), fc.nat(1e5), fc.integer({ min: 0, max: 1e10 }));

property("forEachPrime visits just its range", [start, fc.nat(200)], (l, width) => {
  const primes: number[] = [];
  forEachPrime(l, l + width, (prime) => primes.push(prime));
  assert.deepEqual(primes, range(l, l + width).filter(isPrimeByTrial));
}, 100);

property("a sieved range has the primes that isPrime finds", [start, fc.nat(3000)], (l, width) => {
  const primes: number[] = [];
  forEachPrime(l, l + width, (prime) => primes.push(prime));
  assert.deepEqual(primes, range(l, l + width).filter((n) => isPrime(n)));
}, 100);

Deno.test("forEachPrime is right across segments, and at its limit", () => {
  // The published counts of primes below 10^7 and 10^8.
  let count = 0, last = 0, ascending = true;
  forEachPrime(1e7, 1e8, (prime) => (count++, ascending &&= prime > last, last = prime));
  assert.deepEqual([count, ascending, last], [5761455 - 664579, true, 99999989]);
  const primes: number[] = [];
  forEachPrime(1e15 - 2000, 1e15, (prime) => primes.push(prime));
  assert.deepEqual(primes, range(1e15 - 2000, 1e15).filter((n) => isPrime(n)));
});

Deno.test("the sieve refuses bad ranges", () => {
  for (const bad of [-1, 0.5, NaN, 2 ** 31]) assert.throws(() => primesUpTo(bad), RangeError);
  for (const [l, r] of [[-1, 5], [5, 4], [0, NaN], [0, 1e15 + 1]]) {
    assert.throws(() => forEachPrime(l, r, () => {}), RangeError);
  }
});

Deno.test("the sieves take bigint bounds, and agree on both sides of the narrow ranges", () => {
  for (let n = 190; n < 212; n++) {
    assert.deepEqual([...primesUpTo(BigInt(n))], range(0, n + 1).filter(isPrimeByTrial));
  }
  const found: number[] = [];
  forEachPrime(18n, 30n, (prime) => found.push(prime));
  assert.deepEqual(found, [19, 23, 29]);
  assert.equal(new FactorTable(9n).leastFactor(9), 3);
  assert.throws(() => forEachPrime(0, 2n ** 53n, () => {}), /limit is 2\^53/);
});
