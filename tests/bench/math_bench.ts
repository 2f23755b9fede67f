import {
  Binomials,
  bitLength,
  ceilDiv,
  convolution,
  convolutionBigint,
  convolutionExact,
  crt,
  divisors,
  extendedGcd,
  factorize,
  FactorTable,
  floorDiv,
  floorMod,
  floorSum,
  gcd,
  inverseNtt,
  invMod,
  iroot,
  isPrime,
  isqrt,
  lcm,
  matrixPower,
  matrixProduct,
  Modular,
  ntt,
  popcount,
  powMod,
  primesUpTo,
  Random,
  trailingZeros,
} from "../../mod.ts";
import { workload } from "./workload.ts";

export const P = 998244353;

function numbers(count: number, limit: number) {
  return () => new Random(1).ints(count, 1, limit);
}

function rows(count: number, width: number, limit: number) {
  return () => {
    const random = new Random(1);
    return random.array(count, () => random.ints(width, 1, limit));
  };
}

function wideNumbers(count: number) {
  return () => {
    const random = new Random(1);
    return random.array(count, () => random.bigint(1n, 10n ** 18n));
  };
}

workload("Modular add and mul", numbers(500_000, P), (terms) => {
  const mod = new Modular(P);
  let value = 0;
  for (const term of terms) value = mod.add(mod.mul(value, 12345), term);
  return value;
});

export const powers = workload("powMod", rows(30_000, 2, P), (pairs) => {
  let checksum = 0;
  for (const [base, exponent] of pairs) checksum ^= powMod(base, exponent, P);
  return checksum;
});

export const inverses = workload("invMod", numbers(50_000, P), (values) => {
  let checksum = 0;
  for (const value of values) checksum ^= invMod(value, P);
  return checksum;
});

export const remainders = workload("crt", rows(20_000, 4, 1e5), (systems) => {
  let checksum = 0;
  for (const [x, ...moduli] of systems) {
    checksum ^= crt(moduli.map((m) => x * x % m), moduli)!.remainder;
  }
  return checksum;
});

export const floorSums = workload("floorSum", rows(20_000, 4, 1e9), (queries) => {
  let checksum = 0n;
  for (const [n, m, a, b] of queries) checksum ^= floorSum(n, m, a % m, b % m);
  return checksum;
});

export const commonDivisors = workload("gcd", rows(200_000, 2, 1e9), (pairs) => {
  let sum = 0;
  for (const [a, b] of pairs) sum += gcd(a, b);
  return sum;
});

export const commonMultiples = workload("lcm", rows(200_000, 2, 9e7), (pairs) => {
  let checksum = 0;
  for (const [a, b] of pairs) checksum ^= lcm(a, b);
  return checksum;
});

workload("extendedGcd", rows(50_000, 2, 1e15), (pairs) => {
  return pairs.reduce((checksum, [a, b]) => checksum ^ extendedGcd(a, b).x, 0);
});

workload("floorDiv, ceilDiv and floorMod", rows(200_000, 2, 1e9), (pairs) => {
  return pairs.reduce((all, [a, b]) => all ^ floorDiv(-a, b) ^ ceilDiv(a, b) ^ floorMod(-a, b), 0);
});

workload("bit counts", numbers(500_000, 1e15), (values) => {
  return values.reduce((sum, n) => sum + popcount(n) + bitLength(n) + trailingZeros(n), 0);
});

workload("isqrt and iroot", wideNumbers(10_000), (values) => {
  return values.reduce((sum, n) => sum + isqrt(n) + iroot(n, 3), 0n);
});

workload("Binomials", rows(200_000, 2, 5e5), (pairs) => {
  const binomials = new Binomials(P);
  return pairs.reduce((checksum, [a, b]) => checksum ^ binomials.choose(a + b, a), 0);
});

workload("Binomials, a few of a large n", numbers(1000, 2e7), (sizes) => {
  const binomials = new Binomials(P);
  return sizes.reduce((checksum, n) => checksum ^ binomials.choose(n, 17), 0);
});

workload("primesUpTo", () => 1e7, (limit) => primesUpTo(limit).length);

workload("FactorTable", numbers(100_000, 1e6), (values) => {
  const table = new FactorTable(1e6);
  return values.reduce((count, n) => count + table.factorize(n).length, 0);
});

workload("isPrime", wideNumbers(20_000), (values) => values.filter(isPrime).length);

workload("factorize", wideNumbers(200), (values) => values.flatMap((n) => factorize(n)).length);

workload("divisors", numbers(5000, 1e9), (values) => values.flatMap((n) => divisors(n)).length);

// Entries this small let a product with no modulus stay exact, to compare with.
export const matrices = workload("matrixProduct", rows(200, 200, 1e6), (a) => {
  return matrixProduct(a, a, P)[7][11];
});

workload("matrixPower", rows(50, 50, P), (a) => matrixPower(a, 10n ** 18n, P)[7][11]);

workload("convolution", rows(2, 2 ** 17, P), ([a, b]) => convolution(a, b, P)[1e5]);

workload("ntt and inverseNtt", numbers(2 ** 18, P), (terms) => {
  return inverseNtt(ntt(Int32Array.from(terms), P), P)[1e5];
});

workload("convolution, any modulus", rows(2, 2 ** 17, P), ([a, b]) => {
  return convolution(a, b, 1e9 + 7)[1e5];
});

workload("convolutionExact", rows(2, 2 ** 17, 1e5), ([a, b]) => convolutionExact(a, b)[1e5]);

workload("convolutionBigint", rows(2, 2 ** 15, 1e9), ([a, b]) => convolutionBigint(a, b)[1e4]);
