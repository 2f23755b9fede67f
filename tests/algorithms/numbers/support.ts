import { fc } from "../../support/property.ts";

/** Any integer that a number holds exactly, with small and 32-bit ones common. */
export const integer = fc.oneof(
  fc.integer({ min: -20, max: 20 }),
  fc.integer(),
  fc.maxSafeInteger(),
);

/** Any modulus that `Modular` takes, with the usual and the extreme ones common. */
export const modulus = fc.oneof(
  fc.integer({ min: 1, max: 30 }),
  fc.integer({ min: 1, max: 2 ** 31 - 1 }),
  fc.constantFrom(998244353, 1000000007, 2 ** 30, 2 ** 31 - 1),
);

/** The residue of a bigint, by the definition. */
export function residue(value: bigint, m: number | bigint) {
  return Number((value % BigInt(m) + BigInt(m)) % BigInt(m));
}

/** The prime factors of `n`, by trial division. */
export function trialFactors(n: number) {
  const primes = [];
  for (let d = 2; d * d <= n; d++) for (; n % d === 0; n /= d) primes.push(d);
  return n > 1 ? [...primes, n] : primes;
}

export function isPrimeByTrial(n: number) {
  return trialFactors(n).length === 1;
}

/** The integers in `[l, r)`. */
export function range(l: number, r: number) {
  return Array.from({ length: r - l }, (_, i) => l + i);
}
