export { bitLength, popcount, trailingZeros } from "./bits.ts";
export { ceilDiv, floorDiv, floorMod } from "./division.ts";
export { FactorTable } from "./factor_table.ts";
export { divisors, factorize } from "./factorize.ts";
export { floorSum } from "./floor_sum.ts";
export { Fraction, type Rational } from "./fraction.ts";
export { type Bezout, extendedGcd, gcd, lcm } from "./gcd.ts";
export type { Integer } from "../internal/integers.ts";
export { isPrime } from "./primality.ts";
export { iroot, isqrt } from "./roots.ts";
export { forEachPrime, primesUpTo } from "./sieve.ts";
export { minLinearMod } from "./min_linear_mod.ts";
export {
  mobius,
  mobiusSum,
  mobiusUpTo,
  totient,
  totientSum,
  totientsUpTo,
} from "./multiplicative.ts";
export { countPrimes } from "./prime_count.ts";
export { forEachQuotient } from "./quotients.ts";
export {
  nearestFractions,
  type Ratio,
  type RatioBounds,
  searchFractions,
  sternBrocotAncestor,
  sternBrocotLca,
  type SternBrocotNode,
  sternBrocotNode,
  sternBrocotPath,
} from "./stern_brocot.ts";
