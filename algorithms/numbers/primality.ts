import { refuse } from "../internal/checks.ts";
import { Barrett, Limbs, Words } from "./barrett.ts";
import { trailingZeros32 } from "./bits.ts";
import { checkInteger, type Integer } from "../internal/integers.ts";
import { balanced } from "./reduction.ts";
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
  if (typeof n === "bigint" ? n < 0x80000000n : n < 2 ** 31) {
    return n > 1 && isSmallPrime(Number(n));
  }
  const value = typeof n === "bigint" ? n : BigInt(n);
  if (value > 0xffffffffffffffffn) refuse(`test ${n} for primality`, "it is not below 2^64");
  // This is the product of the primes up to 19.
  const words = new Words(value), r = words.remainder(9699690);
  if (!(r & 1 && r % 3 && r % 5 && r % 7 && r % 11 && r % 13 && r % 17 && r % 19)) return false;
  // The Lucas test takes the least P >= 3 whose P^2 - 4 has Jacobi symbol -1. A square has none.
  for (let p = 3;; p++) {
    const symbol = jacobi(p * p - 4, words.remainder(4 * (p * p - 4)));
    if (symbol < 0) return passesBailliePsw(words, p);
    if (symbol === 0 || p === 20 && isqrt(value) ** 2n === value) return false;
  }
}

/** Whether `n`, an integer in `[0, 2^31)`, is prime. Unchecked. */
export function isSmallPrime(n: number): boolean {
  if (n % 2 === 0) return n === 2;
  for (let divisor = 3; divisor <= 61; divisor += 2) {
    if (divisor * divisor > n) return n > 1;
    if (n % divisor === 0) return false;
  }
  return passesThreeBases(n | 0);
}

// No composite below 4,759,123,141 passes the Miller-Rabin test to the bases 2, 7 and 61. They share
// one loop, so that the processor overlaps their products.
function passesThreeBases(n: number): boolean {
  const twos = trailingZeros32(n - 1), reciprocal = 1 / n;
  const step = (x: number, factor: number): number =>
    balanced(Math.imul(Math.imul(x, factor), x), factor * reciprocal * x * x, n);
  // A base passes if its odd power is 1, or is -1 then or after some squarings.
  let x = 1, y = 1, z = 1, passed = 0;
  for (let i = 31 - Math.clz32(n); i > 0; i--) {
    const bit = n >> i & 1;
    x = step(x, 1 + bit), y = step(y, 1 + 6 * bit), z = step(z, 1 + 60 * bit);
    if (i === twos) passed = +(x === 1) | +(y === 1) << 1 | +(z === 1) << 2;
    if (i <= twos) passed |= +(x === -1) | +(y === -1) << 1 | +(z === -1) << 2;
  }
  return passed === 7;
}

// The Miller-Rabin test to base 2 and the extra strong Lucas test, which no composite below 2^64
// passes both of. They share one loop, so that the processor overlaps their products.
function passesBailliePsw(n: Words, p: number): boolean {
  const ring = new Barrett(n), power = new Limbs(1), factor = new Limbs(0);
  // With k the bits of n read so far, `power` is 2^k, and these are V(k) and V(k + 1).
  const lucas = [new Limbs(2), new Limbs(p)], before = lucas[0], after = lucas[1];
  // How many times 2 divides n - 1 and n + 1. From there on, k is part of one, and k + 1 of the other.
  let run = 2;
  while (n.bit(run) === n.bit(1)) run++;
  const twosBelow = n.bit(1) ? 1 : run, twosAbove = n.bit(1) ? run : 1;
  let strong = false, extraStrong = false;
  for (let i = Math.min(n.top() + 1, 63); i > 0; i--) {
    const bit = n.bit(i), doubled = lucas[bit];
    ring.mul(power, power, factor.setSum(power, power, bit));
    ring.mul(lucas[bit ^ 1], before, after).low -= p;
    ring.mul(doubled, doubled, doubled).low -= 2;
    if (i > run) continue;
    if (i <= twosBelow && (power.is(-1) || i === twosBelow && power.is(1))) strong = true;
    // V(k + 1) reaches 0 by doubling; or it starts as ±2 with U(k + 1) = 0, so that V(k) = ±P.
    if (i <= twosAbove && i > 1 && after.is(0)) extraStrong = true;
    if (i === twosAbove && (after.is(2) && before.is(p) || after.is(-2) && before.is(-p))) {
      extraStrong = true;
    }
  }
  return strong && extraStrong;
}

/**
 * The Jacobi symbol of `a >= 0` over an odd `m`, both below 2^31. For a larger `m`, its remainder by
 * `4 * a` gives the same. Unchecked.
 */
export function jacobi(a: number, m: number): number {
  // Bit 1 of `flips` is the sign.
  let flips = 0;
  while (a !== 0) {
    const twos = trailingZeros32(a), odd = a >> twos;
    flips ^= twos << 1 & (m ^ m >> 1) ^ odd & m;
    a = m % odd, m = odd;
  }
  return m === 1 ? 1 - (flips & 2) : 0;
}
