import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const P = 998244353;

const residues = (random: kit.Random) => random.ints(5, 1, P);
const factors = (limit: number) => (random: kit.Random) =>
  random.array(2, () => random.ints(5, 0, limit));
const matrix = (random: kit.Random) => random.array(2, () => random.ints(2, 0, P));

const mul = (a: number, b: number, m = P) => ((a >>> 15) * b % m * 32768 + (a & 32767) * b) % m;

function pow(base: number, exponent: number) {
  let result = 1;
  for (; exponent; exponent >>= 1, base = mul(base, base)) {
    if (exponent & 1) result = mul(result, base);
  }
  return result;
}

const times = (a: number[][], b: number[][]) =>
  a.map((row) => b[0].map((_, j) => row.reduce((sum, x, k) => (sum + mul(x, b[k][j])) % P, 0)));

function convolve<T>(a: number[], b: number[], zero: T, add: (sum: T, x: number, y: number) => T) {
  const product = new Array<T>(a.length + b.length - 1).fill(zero);
  a.forEach((x, i) => b.forEach((y, j) => product[i + j] = add(product[i + j], x, y)));
  return product;
}

small(
  "Modular",
  residues,
  ([m, ...terms], hold) => hold(new kit.Modular(m)).product(terms),
  ([m, ...terms], hold) => {
    return terms.reduce(hold((a: number, b: number) => mul(a, b, m)));
  },
);

small("powMod", residues, ([a, b]) => kit.powMod(a, b, P), ([a, b]) => pow(a, b));

small("invMod", residues, ([a]) => kit.invMod(a, P), ([a]) => pow(a, P - 2));

const MODULI = [3, 5, 7, 11, 13];

small("crt", residues, (rests) => kit.crt(rests, MODULI)!.remainder, (rests) => {
  let x = 0, step = 1;
  MODULI.forEach((m, i) => {
    while (x % m !== rests[i] % m) x += step;
    step *= m;
  });
  return x;
});

small(
  "Binomials",
  (random) => random.int(0, 6),
  (k, hold) => hold(new kit.Binomials(P)).choose(5, k),
  (k, hold) => {
    const factorials = [1], inverses = new Array<number>(6);
    for (let i = 1; i <= 5; i++) factorials.push(mul(factorials[i - 1], i));
    inverses[5] = pow(factorials[5], P - 2);
    for (let i = 5; i > 0; i--) inverses[i - 1] = mul(inverses[i], i);
    hold({ factorials, inverses });
    return mul(factorials[5], mul(inverses[k], inverses[5 - k]));
  },
);

small(
  "matrixProduct",
  matrix,
  (a, hold) => hold(kit.matrixProduct(a, a, P))[0][1],
  (a, hold) => hold(times(a, a))[0][1],
);

small("matrixPower", matrix, (a, hold) => hold(kit.matrixPower(a, 5, P))[0][1], (a, hold) => {
  const square = times(a, a);
  return hold(times(times(square, square), a))[0][1];
});

small(
  "convolution",
  factors(P),
  ([a, b], hold) => hold(kit.convolution(a, b, P))[4],
  ([a, b], hold) => {
    return hold(convolve(a, b, 0, (sum, x, y) => (sum + mul(x, y)) % P))[4];
  },
);

small(
  "convolutionExact",
  factors(1e4),
  ([a, b], hold) => hold(kit.convolutionExact(a, b))[4],
  ([a, b], hold) => {
    return hold(convolve(a, b, 0, (sum, x, y) => sum + x * y))[4];
  },
);

small(
  "convolutionBigint",
  factors(1e9),
  ([a, b], hold) => Number(hold(kit.convolutionBigint(a, b))[4]),
  ([a, b], hold) => {
    return Number(hold(convolve(a, b, 0n, (sum, x, y) => sum + BigInt(x) * BigInt(y)))[4]);
  },
);

const FOURTH_ROOTS = kit.ntt([0, 1, 0, 0], P);

small("ntt", (random) => random.ints(4, 0, P), (terms) => kit.ntt([...terms], P)[2], (terms) => {
  return FOURTH_ROOTS.map((x) => terms.reduceRight((sum, term) => (mul(sum, x) + term) % P))[2];
});
