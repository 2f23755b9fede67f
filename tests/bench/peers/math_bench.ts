import { crt, floor_sum, inv_mod, pow_mod } from "ac-library-js";
import { Matrix } from "data-structure-typed";
import { gcd, lcm } from "tstl";
import {
  commonDivisors,
  commonMultiples,
  floorSums,
  inverses,
  matrices,
  P,
  powers,
  remainders,
} from "../math_bench.ts";

powers.beside("ac-library-js", (pairs) => {
  let checksum = 0;
  for (const [base, exponent] of pairs) checksum ^= Number(pow_mod(base, exponent, P));
  return checksum;
});

inverses.beside("ac-library-js", (values) => {
  let checksum = 0;
  for (const value of values) checksum ^= Number(inv_mod(value, P));
  return checksum;
});

remainders.beside("ac-library-js", (systems) => {
  let checksum = 0;
  for (const [x, ...moduli] of systems) {
    checksum ^= Number(crt(moduli.map((m) => BigInt(x * x % m)), moduli.map(BigInt))[0]);
  }
  return checksum;
});

floorSums.beside("ac-library-js", (queries) => {
  let checksum = 0n;
  for (const [n, m, a, b] of queries) checksum ^= floor_sum(n, m, a % m, b % m);
  return checksum;
});

commonDivisors.beside("tstl", (pairs) => {
  let sum = 0;
  for (const [a, b] of pairs) sum += gcd(a, b);
  return sum;
});

commonMultiples.beside("tstl", (pairs) => {
  let checksum = 0;
  for (const [a, b] of pairs) checksum ^= lcm(a, b);
  return checksum;
});

matrices.beside("data-structure-typed", (rows) => {
  const a = new Matrix(rows);
  return a.multiply(a)!.get(7, 11)! % P;
});
