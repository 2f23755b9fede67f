import assert from "node:assert/strict";
import * as kit from "../../../mod.ts";
import { fc, property } from "../../support/property.ts";
import { range, trialFactors } from "./support.ts";

property("countPrimes agrees with the sieve", [fc.oneof(fc.nat(400), fc.nat(200000))], (n) => {
  assert.equal(kit.countPrimes(n), kit.primesUpTo(n).length);
});

Deno.test("countPrimes is right at the squares and cubes of primes, and past 32 bits", () => {
  for (const n of [2, 3, 5, 7, 11, 23].flatMap((p) => [p * p, p ** 3, p ** 4])) {
    for (const m of [n - 1, n]) assert.equal(kit.countPrimes(m), kit.primesUpTo(m).length);
  }
  assert.deepEqual([kit.countPrimes(10n ** 10n), kit.countPrimes(-3)], [455052511, 0]);
  assert.throws(() => kit.countPrimes(1e15), /limit/);
});

Deno.test("forEachQuotient gives each quotient once, with its divisors", () => {
  for (const n of range(0, 150)) {
    const seen: number[][] = [], quotients: number[] = [];
    kit.forEachQuotient(n, (quotient, l, r) => {
      quotients.push(quotient);
      for (const d of range(l, r)) seen.push([d, quotient]);
    });
    assert.deepEqual(seen, range(1, n + 1).map((d) => [d, Math.floor(n / d)]));
    assert.deepEqual(quotients, [...new Set(seen.map(([, quotient]) => quotient))]);
  }
  assert.throws(() => kit.forEachQuotient(-1, () => {}), /negative/);
});

Deno.test("totient and mobius, their tables and their sums follow the definitions", () => {
  const totients = kit.totientsUpTo(400), signs = kit.mobiusUpTo(400n);
  let totientSum = 0n, mobiusSum = 0;
  for (const n of range(0, 401)) {
    const count = range(1, n + 1).filter((x) => kit.gcd(x, n) === 1).length;
    const primes = trialFactors(n);
    const sign = n === 0 || new Set(primes).size < primes.length ? 0 : (-1) ** primes.length;
    totientSum += BigInt(count), mobiusSum += sign;
    assert.deepEqual([totients[n], signs[n]], [count, sign]);
    assert.deepEqual([kit.totientSum(n), kit.mobiusSum(n)], [totientSum, mobiusSum]);
    if (n > 0) assert.deepEqual([kit.totient(n), kit.mobius(n)], [count, sign]);
  }
  assert.equal(kit.totient(10n ** 18n), 4n * 10n ** 17n);
  assert.deepEqual([kit.totientSum(1e9), kit.mobiusSum(1e9)], [303963551173008414n, -222]);
  assert.throws(() => kit.totientSum(1e13), /limit/);
  assert.throws(() => kit.totient(0), /not in/);
});

const positive = fc.integer({ min: 1, max: 300 }), any = fc.integer({ min: -999, max: 999 });

property("minLinearMod is the least of all", [positive, positive, any, any], (n, m, a, b) => {
  n = Math.ceil(n * n / 900);
  const least = Math.min(...range(0, n).map((i) => kit.floorMod(a * i + b, m)));
  assert.equal(kit.minLinearMod(n, m, a, b), least);
  const [wideM, wideA, wideB] = [m, a, b].map((x) => BigInt(x) << 60n);
  assert.equal(kit.minLinearMod(BigInt(n), wideM, wideA, wideB), BigInt(least) << 60n);
}, 1000);

property("iroot is exact beside a power", [fc.bigInt(2n, 2n ** 44n), fc.nat(70)], (x, less) => {
  const k = less + 2, root = (x >> BigInt(less % 44)) + 2n, power = root ** BigInt(k);
  assert.deepEqual([kit.iroot(power - 1n, k), kit.iroot(power, k)], [root - 1n, root]);
});

Deno.test("countPrimes refuses a range, and serves as a callback", () => {
  assert.throws(() => kit.countPrimes(10, 20), /2 arguments/);
  assert.deepEqual([10, 20].map(kit.countPrimes), [4, 8]);
});
