import * as kit from "../../../mod.ts";
import { small } from "./small.ts";

const P = 998244353;

const residues = (random: kit.Random) => random.ints(5, 1, P);
const matrix = (random: kit.Random) => random.array(2, () => random.ints(2, 0, P));

const mul = (a: number, b: number, m = P) => ((a >>> 15) * b % m * 32768 + (a & 32767) * b) % m;

function pow(base: number, exponent: number, m = P) {
  let result = 1;
  for (; exponent; exponent >>= 1, base = mul(base, base, m)) {
    if (exponent & 1) result = mul(result, base, m);
  }
  return result;
}

const times = (a: number[][], b: number[][]) =>
  a.map((row) => b[0].map((_, j) => row.reduce((sum, x, k) => (sum + mul(x, b[k][j])) % P, 0)));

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

const belowEleven = (random: kit.Random) => random.ints(2, 1, 11);

// The least x below 11 that passes `test`, or -1.
function least(test: (x: number) => boolean, from = 0) {
  for (let x = from; x < 11; x++) if (test(x)) return x;
  return -1;
}

small(
  "kthRootMod",
  belowEleven,
  ([a]) => kit.kthRootMod(a, 3, 11)!,
  ([a]) => least((x) => x ** 3 % 11 === a),
);

small(
  "discreteLog",
  belowEleven,
  ([a, b]) => kit.discreteLog(a, b, 11) ?? -1,
  ([a, b]) => least((k) => a ** k % 11 === b),
);

small(
  "multiplicativeOrder",
  belowEleven,
  ([a]) => kit.multiplicativeOrder(a, 11)!,
  ([a]) => least((k) => a ** k % 11 === 1, 1),
);

small(
  "primitiveRoot",
  (random) => random.pick([3, 5, 7, 11]),
  (p) => kit.primitiveRoot(p),
  (p) => least((x) => least((k) => x ** k % p === 1, 1) === p - 1),
);

small(
  "powerTower",
  (random) => random.ints(3, 1, 4),
  (terms) => kit.powerTower(terms, 11),
  ([a, b, c]) => a ** b ** c % 11,
);

small("tetration", belowEleven, ([a]) => kit.tetration(a, 2, 11), ([a]) => a ** a % 11);

small(
  "CompositeBinomials",
  (random) => random.int(0, 6),
  (k, hold) => hold(new kit.CompositeBinomials(12)).choose(5, k),
  (k, hold) => {
    const rows = [[1]];
    for (let n = 0; n < 5; n++) {
      rows.push(
        [...rows[n], 0].map((x, i) => (x + (rows[n][i - 1] ?? 0)) % 12),
      );
    }
    return hold(rows)[5][k];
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

// 10^9 + 7 is 3 modulo 4, where a root is just a power.
const Q = 1e9 + 7;

small("sqrtMod", residues, ([a]) => kit.sqrtMod(a, Q) ?? -1, ([a]) => {
  const root = pow(a, (Q + 1) / 4, Q);
  return mul(root, root, Q) === a ? Math.min(root, Q - root) : -1;
});

const square = (limit: number) => (random: kit.Random) =>
  random.array(3, () => random.ints(3, 0, limit));

// Gauss-Jordan elimination of a 3 × 3 matrix, with `more` columns beside it.
function eliminate(a: number[][], more: (i: number) => number[] = () => []) {
  const rows = a.map((row, i) => [...row, ...more(i)]);
  let determinant = 1;
  for (let i = 0; i < 3; i++) {
    const inverse = pow(rows[i][i], P - 2);
    determinant = mul(determinant, rows[i][i]);
    const pivot = rows[i] = rows[i].map((x) => mul(x, inverse));
    rows.forEach((row, k) => {
      if (k !== i) rows[k] = row.map((x, j) => (x + mul(P - row[i], pivot[j])) % P);
    });
  }
  return { rows, determinant };
}

small("determinant", square(P), (a) => kit.determinant(a, P), (a) => eliminate(a).determinant);

small(
  "matrixRank",
  square(P),
  (a) => kit.matrixRank(a, P),
  (a) => eliminate(a).rows.filter((row) => row.some(Boolean)).length,
);

small("matrixInverse", square(P), (a, hold) => hold(kit.matrixInverse(a, P)!)[0][1], (a, hold) => {
  return hold(eliminate(a, (i) => [0, 1, 2].map((j) => +(i === j))).rows)[0][4];
});

small(
  "solveLinear",
  square(P),
  (a) => kit.solveLinear(a, a[0], P)!.solution[0],
  (a) => eliminate(a, (i) => [a[0][i]]).rows[0][3],
);

small(
  "characteristicPolynomial",
  matrix,
  (a, hold) => hold(kit.characteristicPolynomial(a, P))[0],
  ([[a, b], [c, d]], hold) => hold([(mul(a, d) + mul(P - b, c)) % P, (2 * P - a - d) % P, 1])[0],
);

small("BitMatrix", square(2), (a, hold) => hold(kit.BitMatrix.from(a)).rank(), (a, hold) => {
  const rows = hold(a.map((row) => [...row]));
  for (let i = 0; i < 3; i++) {
    const j = rows[i].indexOf(1);
    for (let k = i + 1; k < 3; k++) if (rows[k][j]) rows[k] = rows[k].map((x, l) => x ^ rows[i][l]);
  }
  return rows.filter((row) => row.includes(1)).length;
});
