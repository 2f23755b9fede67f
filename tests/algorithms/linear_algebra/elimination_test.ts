import assert from "node:assert/strict";
import {
  characteristicPolynomial,
  determinant,
  matrixInverse,
  matrixProduct,
  matrixRank,
  Modular,
  Random,
  solveLinear,
} from "../../../mod.ts";
import { lessDot } from "../../../algorithms/linear_algebra/prime_field.ts";
import { fc, property } from "../../support/property.ts";
import { modulus, range, residue } from "../numbers/support.ts";

const prime = fc.constantFrom(2, 3, 5, 998244353, 2 ** 31 - 1);
const side = fc.integer({ min: 1, max: 4 }), seed = fc.nat();

function expand(a: number[][]): bigint {
  if (a.length === 0) return 1n;
  return a[0].reduce((sum, x, j) => {
    const minor = a.slice(1).map((row) => row.filter((_, k) => k !== j));
    return sum + BigInt(j % 2 ? -x : x) * expand(minor);
  }, 0n);
}

function sparse(n: number, m: number, seed: number, size: number) {
  const random = new Random(seed), density = random.float();
  const entry = () => random.chance(density) ? random.int(-size, size + 1) : 0;
  return random.array(n, () => random.array(m, entry));
}

const identity = (n: number) => range(0, n).map((i) => range(0, n).map((j) => +(i === j)));
const dot = (a: number[], b: number[]) => a.reduce((sum, x, i) => sum + x * b[i], 0);

property("determinant agrees with cofactors", [fc.nat(5), modulus, seed], (n, m, seed) => {
  const a = sparse(n, n, seed, 1e12);
  assert.equal(determinant(a, m), residue(expand(a), m));
});

property("matrixInverse inverts whatever has a determinant", [side, prime, seed], (n, p, seed) => {
  const a = sparse(n, n, seed, 1e12), inverse = matrixInverse(a, new Modular(p));
  if (residue(expand(a), p) === 0) assert.equal(inverse, undefined);
  else assert.deepEqual(matrixProduct(a, inverse!, p), identity(n));
});

property("solveLinear and matrixRank agree with a search", [side, side, seed], (n, m, seed) => {
  const a = sparse(n, m, seed, 5), [b] = sparse(1, n, seed + 1, 5);
  const all = range(0, 3 ** m).map((x) => range(0, m).map((j) => Math.floor(x / 3 ** j) % 3));
  const solving = (b: number[]) =>
    all.filter((x) => a.every((row, i) => (dot(row, x) - b[i]) % 3 === 0)).map(String).sort();
  assert.equal(3 ** (m - matrixRank(a, 3)), solving(b.map(() => 0)).length);
  const found = solveLinear(a, b, 3);
  let made = found ? [found.solution] : [];
  for (const step of found?.kernel() ?? []) {
    made = made.flatMap((x) =>
      [0, 1, 2].map((k) => x.map((value, j) => (value + k * step[j]) % 3))
    );
  }
  assert.deepEqual(made.map(String).sort(), solving(b));
  if (found) assert.equal(found.rank, matrixRank(a, 3));
});

property("characteristicPolynomial is det(xI - a)", [fc.nat(7), prime, seed], (n, p, seed) => {
  const a = sparse(n, n, seed, 2), terms = characteristicPolynomial(a, p);
  // The coefficients are far below this base, so one value gives them all.
  const base = 10n ** 9n, exact = characteristicPolynomial(a, 998244353);
  const signed = exact.map((term) => BigInt(term > 5e8 ? term - 998244353 : term));
  assert.deepEqual(terms, signed.map((term) => residue(term, p)));
  const shifted = a.map((row, i) => row.map((x, j) => (i === j ? Number(base) : 0) - x));
  assert.equal(signed.reduceRight((sum, term) => sum * base + term), expand(shifted));
}, 40);

property("real elimination agrees with exact, at any scale", [side, side, seed], (n, m, seed) => {
  const a = sparse(n, m, seed, 3), [b] = sparse(1, n, seed + 1, 3), p = 998244353;
  const scales = new Random(seed).array(n, (i) => 0.1 * 1e4 ** (seed % 7 - 3 + i % 2));
  const scaled = a.map((row, i) => row.map((x) => x * scales[i]));
  assert.equal(matrixRank(scaled, "real"), matrixRank(a, p));
  const found = solveLinear(scaled, b.map((x, i) => x * scales[i]), "real");
  assert.equal(found?.rank, solveLinear(a, b, p)?.rank);
  const near = (x: number, y: number) => assert(Math.abs(x - y) < 1e-8, `${x} is not ${y}`);
  if (found) a.forEach((row, i) => near(dot(row, found.solution), b[i]));
  for (const step of found?.kernel() ?? []) for (const row of a) near(dot(row, step), 0);
  const square = sparse(n, n, seed, 9), inverse = matrixInverse(square, "real");
  near(determinant(square, "real"), Number(expand(square)));
  assert.equal(inverse === undefined, expand(square) === 0n);
  inverse?.forEach((row, i) =>
    row.forEach((_, j) => near(dot(row, square.map((other) => other[j])), +(i === j)))
  );
});

Deno.test("real elimination pivots on a large entry, and finds the rank of a product", () => {
  assert.deepEqual(solveLinear([[1e-20, 1], [1, 1]], [1, 2], "real")!.solution, [1, 1]);
  assert.deepEqual(solveLinear([[1, 1e20], [1, 1]], [1e20, 2], "real")!.solution, [1, 1]);
  const random = new Random(1), rows = () => random.array(50, () => random.ints(30, -9, 10));
  const left = rows(), right = rows();
  assert.equal(matrixRank(left.map((x) => right.map((y) => dot(x, y) / 7)), "real"), 30);
});

Deno.test("long sums of the largest residues are exact", () => {
  const p = 2 ** 31 - 1, terms = new Int32Array(20001).fill(p - 1);
  for (const n of [1, 1023, 1024, 1025, 20001]) {
    assert.equal(lessDot(0, terms, 0, terms, 0, n, p), p - n);
  }
});

Deno.test("elimination refuses bad shapes, entries and moduli, and changes no argument", () => {
  assert.throws(() => determinant([[1, 2]], 7), /row 0 has 2 entries, not 1/);
  assert.throws(() => determinant([[1]], undefined), /give a modulus, or "real"/);
  assert.throws(() => determinant([[0, 0], [0.5, 1]], 7), /not an integer/);
  assert.throws(() => matrixRank([[1], [1, 2]], 7), /row 1/);
  assert.throws(() => matrixRank([[NaN]], "real"), /not a finite number/);
  assert.throws(() => matrixInverse([[1]], 6), /6 is not prime/);
  assert.throws(() => solveLinear([[1]], [1, 2], 7), /1 rows have 2 right-hand sides/);
  assert.throws(() => characteristicPolynomial([[1]], "real"), /needs a prime/);
  const a = [Int32Array.of(2, 3), Int32Array.of(4, 5)];
  assert.deepEqual([determinant(a, 12), determinant(a, 12), matrixRank([], 7)], [10, 10, 0]);
  assert.equal(determinant(new Set([[10n ** 18n]]), 7), 1);
});

Deno.test("a small unknown survives beside a large one", () => {
  for (const a of [[[1, 0], [1, 1]], [[1, 1], [1, 0]]]) {
    const b = a.map(([x, y]) => 1e12 * x + y);
    assert.deepEqual(solveLinear(a, b, "real")!.solution, [1e12, 1]);
    assert.deepEqual(solveLinear(a.map(([x, y]) => [y, x]), b, "real")!.solution, [1, 1e12]);
  }
});

Deno.test("real elimination tells nearly singular matrices of exact entries from singular ones", () => {
  const close = (x: number, y: number) => assert(Math.abs(x / y - 1) < 1e-7, `${x} is not ${y}`);
  for (const x of [1e6, 1e9, 1e12, 2 ** 40]) {
    const a = [[x, x + 1], [x - 1, x]];
    close(determinant(a, "real"), 1);
    close(matrixInverse(a, "real")![0][1], -x - 1);
    close(solveLinear(a, [0.1, 0.3], "real")!.solution[1], 0.2 * x + 0.1);
    assert.equal(
      matrixRank([...a, [2 * x - 1, 2 * x + 1]].map((row) => [...row, row[0]]), "real"),
      2,
    );
    assert.equal(determinant([[3 * x, 3 * x + 3], [7 * x, 7 * x + 7]], "real"), 0);
  }
  close(determinant([[1, 10n ** 18n], [1, 10n ** 18n + 3n]], "real"), 3);
  // The expected number of tosses until a coin shows 50 heads in a row.
  const tosses = range(0, 50).map((i) =>
    range(0, 50).map((j) => +(i === j) - +(j === 0) / 2 - +(j === i + 1) / 2)
  );
  close(solveLinear(tosses, tosses.map(() => 1), "real")!.solution[0], 2 ** 51 - 2);
  // A right-hand side that was rounded is consistent to within its rounding.
  assert.deepEqual(solveLinear([[1], [3]], [0.1, 0.3], "real")?.rank, 1);
  assert.equal(solveLinear([[1], [3]], [10 ** 15, 3 * 10 ** 15 + 1], "real"), undefined);
});

Deno.test("no unit of a row or a column, and no tiny entry, misleads real elimination", () => {
  const random = new Random(1), unit = () => 10 ** random.int(-30, 30);
  for (let trial = 0; trial < 1500; trial++) {
    const n = random.int(2, 13), a = sparse(n, n, trial, 9), rank = matrixRank(a, 998244353);
    const across = random.array(n, unit), down = random.array(n, unit);
    const tiny = () => rank === n && random.chance(0.2) ? 1e-20 : 0;
    const scaled = a.map((row, i) => row.map((x, j) => (x || tiny()) * down[i] * across[j]));
    assert.equal(matrixRank(scaled, "real"), rank);
    if (rank < n) continue;
    const x = random.ints(n, 1, 9), b = a.map((row, i) => dot(row, x) * down[i]);
    const byInverse = matrixInverse(scaled, "real")!.map((row) => dot(row, b));
    for (const found of [solveLinear(scaled, b, "real")!.solution, byInverse]) {
      assert(
        found.every((value, j) => Math.abs(value * across[j] - x[j]) < 1e-7),
        `trial ${trial}`,
      );
    }
  }
});
