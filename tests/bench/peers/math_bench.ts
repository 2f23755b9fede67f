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

/** `a * b % m` for residues of a modulus below 2^30. */
function mulMod(a: number, b: number, m: number): number {
  const rest = Math.imul(a, b) - Math.imul(m, a * b / m | 0) | 0;
  return rest < 0 ? rest + m : rest;
}

function euclid(a: number, b: number) {
  while (b !== 0) {
    const rest = a % b;
    a = b, b = rest;
  }
  return a;
}

/** An `x` in `[0, m)` for which `a * x` is `gcd(a, m)` modulo `m`. */
function inverse(a: number, m: number) {
  let b = m, x = 1, y = 0;
  while (b !== 0) {
    const q = Math.floor(a / b), rest = a - q * b, z = x - q * y;
    a = b, b = rest, x = y, y = z;
  }
  return x < 0 ? x + m : x;
}

powers.beside("loop", (pairs) => {
  let checksum = 0;
  for (let [base, exponent] of pairs) {
    let power = 1;
    for (; exponent > 0; exponent >>= 1, base = mulMod(base, base, P)) {
      if (exponent & 1) power = mulMod(power, base, P);
    }
    checksum ^= power;
  }
  return checksum;
}).beside("ac-library-js", (pairs) => {
  let checksum = 0;
  for (const [base, exponent] of pairs) checksum ^= Number(pow_mod(base, exponent, P));
  return checksum;
});

inverses.beside("loop", (values) => {
  let checksum = 0;
  for (const value of values) checksum ^= inverse(value, P);
  return checksum;
}).beside("ac-library-js", (values) => {
  let checksum = 0;
  for (const value of values) checksum ^= Number(inv_mod(value, P));
  return checksum;
});

remainders.beside("loop", (systems) => {
  let checksum = 0;
  for (const [x, ...moduli] of systems) {
    const rests = moduli.map((m) => x * x % m);
    let answer = 0, period = 1;
    for (let i = 0; i < moduli.length; i++) {
      const m = moduli[i], reduced = period % m, g = euclid(reduced, m), step = m / g;
      const gap = (rests[i] - answer % m + m) % m;
      if (gap % g !== 0) return undefined;
      answer += period * (gap / g * inverse(reduced / g, step) % step), period *= step;
    }
    checksum ^= answer;
  }
  return checksum;
}).beside("ac-library-js", (systems) => {
  let checksum = 0;
  for (const [x, ...moduli] of systems) {
    checksum ^= Number(crt(moduli.map((m) => BigInt(x * x % m)), moduli.map(BigInt))[0]);
  }
  return checksum;
});

floorSums.beside("loop on bigints", (queries) => {
  let checksum = 0n;
  for (const query of queries) {
    let n = BigInt(query[0]), m = BigInt(query[1]), sum = 0n;
    let a = BigInt(query[2] % query[1]), b = BigInt(query[3] % query[1]);
    for (let top; (top = a * n + b) >= m;) {
      const divisor = a;
      n = top / m, b = top % m, a = m, m = divisor;
      sum += n * (n - 1n) / 2n * (a / m) + n * (b / m);
      a %= m, b %= m;
    }
    checksum ^= sum;
  }
  return checksum;
}).beside("ac-library-js", (queries) => {
  let checksum = 0n;
  for (const [n, m, a, b] of queries) checksum ^= floor_sum(n, m, a % m, b % m);
  return checksum;
});

commonDivisors.beside("loop", (pairs) => {
  let sum = 0;
  for (const [a, b] of pairs) sum += euclid(a, b);
  return sum;
}).beside("tstl", (pairs) => {
  let sum = 0;
  for (const [a, b] of pairs) sum += gcd(a, b);
  return sum;
});

commonMultiples.beside("loop", (pairs) => {
  let checksum = 0;
  for (const [a, b] of pairs) checksum ^= a / euclid(a, b) * b;
  return checksum;
}).beside("tstl", (pairs) => {
  let checksum = 0;
  for (const [a, b] of pairs) checksum ^= lcm(a, b);
  return checksum;
});

// Its sums are exact in doubles, so it reduces each only once.
matrices.beside("loops over typed rows", (rows) => {
  const n = rows.length, a = rows.map((row) => new Float64Array(row));
  return a.map((row) => {
    const sums = new Float64Array(n);
    for (let k = 0; k < n; k++) {
      const x = row[k], other = a[k];
      for (let j = 0; j < n; j++) sums[j] += x * other[j];
    }
    for (let j = 0; j < n; j++) sums[j] -= Math.floor(sums[j] / P) * P;
    return sums;
  })[7][11];
}).beside("data-structure-typed", (rows) => {
  const a = new Matrix(rows);
  return a.multiply(a)!.get(7, 11)! % P;
});
