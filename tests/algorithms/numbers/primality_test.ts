import assert from "node:assert/strict";
import { forEachPrime, isPrime, powMod } from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { isPrimeByTrial, range } from "./support.ts";

// These bases settle every odd number from 39 to 2^64.
function millerRabin(n: bigint) {
  return [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].every((base) => {
    for (let exponent = (n - 1n) / 2n;; exponent /= 2n) {
      // A modulus past 2^64 keeps `powMod` from sharing any arithmetic with `isPrime`.
      const power = powMod(BigInt(base), exponent, n << 64n) % n;
      if (power !== 1n || exponent % 2n) return power === 1n || power === n - 1n;
    }
  });
}

Deno.test("isPrime agrees with trial division on small numbers", () => {
  for (const n of range(-5, 20000)) assert.equal(isPrime(n), isPrimeByTrial(n), `${n}`);
});

Deno.test("isPrime rejects what passes two of the bases 2, 7 and 61", () => {
  for (const n of [163 * 487, 479 * 1913, 953 * 2381]) assert(!isPrime(n), `${n}`);
});

Deno.test("isPrime agrees with the sieve on each side of 2^31 and 2^32", () => {
  for (const middle of [2 ** 31, 2 ** 32, 1e12]) {
    const primes: number[] = [];
    forEachPrime(middle - 1e4, middle + 1e4, (prime) => primes.push(prime));
    assert.deepEqual(range(middle - 1e4, middle + 1e4).filter(isPrime), primes);
  }
});

property("isPrime agrees with Miller-Rabin", [fc.bigInt(2n ** 30n, 2n ** 63n - 100n)], (half) => {
  for (let n = 2n * half + 1n; n < 2n * half + 60n; n += 2n) {
    assert.equal(isPrime(n), millerRabin(n));
  }
});

Deno.test("isPrime rejects strong pseudoprimes to base 2", () => {
  for (const n of [2047n, 1093n ** 2n, 3215031751n, 4759123141n, 3825123056546413051n]) {
    assert(!isPrime(n), `${n}`);
  }
  // Many products of this form pass base 2, so they reach the Lucas test.
  for (const start of [4e4, 3e9]) {
    forEachPrime(start, start + 1e5, (p) => assert(!isPrime(BigInt(p) * BigInt(2 * p - 1))));
  }
});

Deno.test("isPrime agrees with Miller-Rabin where many twos divide n - 1 or n + 1", () => {
  for (let twos = 20n; twos < 64n; twos++) {
    for (let n = 1n << twos, k = 0; k < 40 && n < 2n ** 64n; n += 2n << twos, k++) {
      for (const next of [n - 1n, n + 1n]) {
        assert.equal(isPrime(next), millerRabin(next), `${next}`);
      }
    }
  }
});

Deno.test("isPrime rejects squares, and Lucas pseudoprimes", () => {
  // Many products of twin primes pass the Lucas test, which leaves them to base 2.
  for (const start of [5e4, 4e9]) {
    forEachPrime(start, start + 3e4, (p) => {
      for (const gap of [0, 2]) assert(!isPrime(BigInt(p) * BigInt(p + gap)));
    });
  }
});

Deno.test("isPrime goes up to 2^64, and no further", () => {
  assert(isPrime(2n ** 64n - 59n));
  assert(!isPrime(2n ** 64n - 1n));
  assert.throws(() => isPrime(2n ** 64n), /not below 2\^64/);
  for (const bad of [2.5, NaN, 2 ** 60]) assert.throws(() => isPrime(bad), RangeError);
});

Deno.test("isPrime serves as a callback that is also given an index", () => {
  assert.deepEqual([4, 5, 6, 7].filter(isPrime), [5, 7]);
  assert.deepEqual([...new Set([4, 5, 6, 7]).values().filter(isPrime)], [5, 7]);
  assert.deepEqual(Array.from([4, 5], isPrime), [false, true]);
});
