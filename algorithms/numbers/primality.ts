import { refuse } from "../internal/checks.ts";
import { trailingZeros32 } from "./bits.ts";
import { gcd } from "./gcd.ts";
import { checkInteger, type Integer } from "../internal/integers.ts";
import { Montgomery, Residue } from "./montgomery.ts";
import { mulMod, powResidue } from "./reduction.ts";
import { isqrt } from "./roots.ts";

/**
 * Whether `n`, which must be below 2^64, is prime. The answer is certain. O(log n).
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert(isPrime(998244353));
 * assert(isPrime(2n ** 61n - 1n));
 * assert(!isPrime(561));
 * ```
 */
export function isPrime(n: Integer): boolean {
  if (typeof n !== "bigint") checkInteger(n);
  if (n < 2 ** 31) return n > 1 && isSmallPrime(Number(n));
  const value = BigInt(n);
  if (value >> 64n) refuse(`test ${n} for primality`, "it is not below 2^64");
  // The product of the primes up to 41.
  if (gcd(Number(value % 304250263527210n), 304250263527210) > 1) return false;
  // Together these are the Baillie-PSW test, which no composite below 2^64 passes.
  const ring = new Montgomery(value);
  return passesBaseTwo(value, ring) && passesLucas(value, ring);
}

/** Whether `n`, an integer in `[0, 2^31)`, is prime. Unchecked. */
export function isSmallPrime(n: number): boolean {
  if (n % 2 === 0) return n === 2;
  for (let divisor = 3; divisor <= 61; divisor += 2) {
    if (divisor * divisor > n) return n > 1;
    if (n % divisor === 0) return false;
  }
  // No composite below 4,759,123,141 passes the Miller-Rabin test to all three bases.
  const twos = trailingZeros32(n - 1);
  return [2, 7, 61].every((base) => {
    let x = powResidue(base, n - 1 >> twos, n);
    if (x === 1) return true;
    for (let i = 1; i < twos && x !== n - 1; i++) x = mulMod(x, x, n, 1 / n);
    return x === n - 1;
  });
}

// The Miller-Rabin test to base 2.
function passesBaseTwo(n: bigint, ring: Montgomery): boolean {
  const bits = (n - 1n).toString(2), oddLength = bits.lastIndexOf("1") + 1;
  const zero = new Residue(), two = ring.of(2), minusOne = ring.of(-1), x = ring.of(2);
  for (let i = 1; i < oddLength; i++) {
    ring.mulAdd(x, x, x, zero);
    if (bits[i] === "1") ring.mulAdd(x, x, two, zero);
  }
  if (ring.equal(x, ring.of(1))) return true;
  for (let i = oddLength; i < bits.length; i++) {
    if (ring.equal(x, minusOne)) return true;
    ring.mulAdd(x, x, x, zero);
  }
  return false;
}

// The extra strong Lucas test, with Q = 1 and the least P >= 3 whose P^2 - 4 has Jacobi symbol -1.
function passesLucas(n: bigint, ring: Montgomery): boolean {
  let p = 3;
  for (let symbol; (symbol = jacobi(p * p - 4, n)) !== -1; p++) {
    // A square has no such P.
    if (symbol === 0 || p === 20 && isqrt(n) ** 2n === n) return false;
  }
  const bits = (n + 1n).toString(2), oddLength = bits.lastIndexOf("1") + 1;
  const zero = new Residue(), two = ring.of(2), minusTwo = ring.of(-2), minusP = ring.of(-p);
  // V(k) and V(k + 1), where k is the bits read so far.
  const v = ring.of(2), next = ring.of(p);
  for (let i = 0; i < oddLength; i++) {
    const doubled = bits[i] === "1" ? next : v;
    ring.mulAdd(doubled === v ? next : v, v, next, minusP);
    ring.mulAdd(doubled, doubled, doubled, minusTwo);
  }
  // It passes if V = ±2 and U = 0, which means 2 V(k + 1) = P V(k); or if V reaches 0 by doubling.
  if (ring.equal(v, two) && ring.equal(next, ring.of(p))) return true;
  if (ring.equal(v, minusTwo) && ring.equal(next, minusP)) return true;
  for (let i = oddLength + 1; i < bits.length; i++) {
    if (ring.equal(v, zero)) return true;
    ring.mulAdd(v, v, v, minusTwo);
  }
  return false;
}

// The Jacobi symbol of a small positive `a` over an odd `n`, which depends only on n modulo 4a.
function jacobi(a: number, n: bigint): number {
  let m = Number(n % BigInt(4 * a)), sign = 1;
  while (a !== 0) {
    for (; a % 2 === 0; a /= 2) if (m % 8 === 3 || m % 8 === 5) sign = -sign;
    if (a % 4 === 3 && m % 4 === 3) sign = -sign;
    [a, m] = [m % a, a];
  }
  return m === 1 ? sign : 0;
}
